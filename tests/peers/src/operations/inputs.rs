//! The inputs that all contestants share, and our buffers.

use fastrand::Rng;
use gridbits::Neighbours::Four;
use gridbits::{BitOrder, Bitboard, Cell, Flip, GridMut, Rect, scratch};
use naive::Rows;

use crate::inputs::{bytes, layer, room};

/// The top left cell of the inner rectangle, which is on no word's boundary.
pub const CORNER: Cell = (3, 5);

/// A cell is set where its sample is below this.
pub const THRESHOLD: u8 = 128;

pub struct Ours {
    /// The open cells in the middle of a map.
    pub map: GridMut<'static>,
    /// The same again, in other memory.
    pub twin: GridMut<'static>,
    /// The same but for the middle cell.
    pub changed: GridMut<'static>,
    /// The cells that `map` lacks.
    pub walls: GridMut<'static>,
    /// `map` upside down.
    pub other: GridMut<'static>,
    /// The middle cell alone.
    pub speck: GridMut<'static>,
    pub empty: GridMut<'static>,
    pub inner: Rect,
    /// The inner rectangle of `walls`, and that of `other`.
    pub piece: GridMut<'static>,
    pub sprite: GridMut<'static>,
    /// The top left of `other`.
    pub tile: Bitboard,
    /// The first and last cells of the largest region of `map`, and the last as a grid.
    pub seed: Cell,
    pub goal: Cell,
    pub goals: GridMut<'static>,
    /// Samples that give `map`.
    pub grey: Vec<u8>,
    pub grey_i16: Vec<i16>,
    pub grey_f32: Vec<f32>,
    /// `other` in rows of whole words with the top bit first, and in pages.
    pub packed: Vec<u8>,
    pub pages: Vec<u8>,

    /// A copy of `map` at first.
    pub out: GridMut<'static>,
    pub bytes: Vec<u8>,
    pub numbers: Vec<f64>,
    pub steps: Vec<u32>,
    pub scratch: Vec<u32>,
}

/// The bytes in a row of whole 32-bit words.
pub fn stride(cols: usize) -> usize {
    cols.div_ceil(32) * 4
}

/// The ends of 16 lines from the top left corner. Each is an odd number of steps long, so that none
/// runs halfway between two cells, where libraries differ.
pub fn line_ends((rows, cols): (usize, usize)) -> impl Iterator<Item = Cell> {
    (0..16).map(move |at| (at * rows / 16, cols - 1))
}

impl Ours {
    pub fn new(whole: &Rows, (rows, cols): (usize, usize)) -> Self {
        let crop = |grid: &GridMut<'_>, rect: &Rect| {
            let mut part = room(rows.max(cols));
            grid.crop_into(&mut part, rect.clone()).unwrap();
            part
        };
        let whole = layer(whole, b'.');
        let middle =
            Rect::new(((whole.rows() - rows) / 2, (whole.cols() - cols) / 2), (rows, cols));
        let [
            map,
            twin,
            mut changed,
            mut walls,
            mut other,
            mut speck,
            mut empty,
            mut goals,
            mut out,
        ] = [(); 9].map(|()| crop(&whole, &middle));
        let centre = (rows / 2, cols / 2);
        changed.set(centre, map.get(centre) == Some(false)).unwrap();
        walls.invert();
        other.flip(Flip::TopBottom);
        [&mut speck, &mut empty, &mut goals].into_iter().for_each(|grid| grid.fill(false));
        speck.set(centre, true).unwrap();

        let mut scratch = vec![0; scratch::path(rows, cols)];
        let seed = map
            .regions(Four, &mut scratch)
            .unwrap()
            .max_by_key(|region| region.count)
            .unwrap()
            .first;
        map.flood_into(&mut out, [seed], Four, &mut scratch).unwrap();
        let goal = out.cells().last().unwrap();
        goals.set(goal, true).unwrap();

        let mut rng = Rng::with_seed(1);
        let grey: Vec<u8> = bytes(&walls, THRESHOLD)
            .concat()
            .iter()
            .map(|least| least + rng.u8(..THRESHOLD))
            .collect();
        let (mut packed, mut pages) =
            (vec![0; rows * stride(cols)], vec![0; rows.div_ceil(8) * cols]);
        other.export_bytes(&mut packed, stride(cols), BitOrder::MsbFirst).unwrap();
        other.export_pages(&mut pages).unwrap();
        let inner = Rect { rows: CORNER.0..rows - 4, cols: CORNER.1..cols - 6 };
        Self {
            piece: crop(&walls, &inner),
            sprite: crop(&other, &inner),
            tile: other.window((0, 0)),
            grey_i16: grey.iter().map(|&sample| sample.into()).collect(),
            grey_f32: grey.iter().map(|&sample| sample.into()).collect(),
            bytes: vec![0; rows * cols],
            numbers: Vec::new(),
            steps: vec![0; rows * cols],
            map,
            twin,
            changed,
            walls,
            other,
            speck,
            empty,
            inner,
            seed,
            goal,
            goals,
            grey,
            packed,
            pages,
            out,
            scratch,
        }
    }

    pub fn restore(&mut self) {
        self.map.copy_into(&mut self.out).unwrap();
        self.bytes.fill(0);
        self.numbers.clear();
    }

    pub fn cells(&self) -> Vec<u8> {
        bytes(&self.out, 1).concat()
    }

    /// The samples, and then the seed as a grid. `operations.py` makes the rest from those.
    pub fn for_python(&self) -> Vec<u8> {
        let mut seed = vec![0; self.grey.len()];
        seed[self.seed.0 * self.map.cols() + self.seed.1] = 1;
        [&self.grey[..], &seed].concat()
    }
}
