//! Makes the arguments of one call, each in a C form and a Rust form, and compares the outcomes.
//!
//! One argument may get a flaw that only C can have. Then the call must give that flaw's error, and
//! change nothing. Otherwise it must give what the Rust gives, and leave the same bytes.

use std::ffi::c_int;
use std::ptr::null_mut;

use arbitrary::{Arbitrary, Unstructured};
use gridbits::{Cell, Grid, GridMut, Offset, Rect, words_for};
use gridbits_capi::*;

use super::memory::Buffer;
use super::outcome::Status;
use crate::convert::DIRT;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    Null,
    Misaligned,
    Overlap,
    Unknown,
    ShortGrid,
    SpareBit,
}

pub struct Call<'a, 'bytes> {
    pub u: &'a mut Unstructured<'bytes>,
    random: fastrand::Rng,
    /// The size of most grids in this call.
    pub shape: (usize, usize),
    /// The flaw, and how many chances to make it are still to be let pass.
    flaw: Option<(Flaw, u8)>,
    /// The errors that the flaw may cause, once it is made.
    refusals: &'static [c_int],
    buffers: Vec<Buffer>,
    /// Each grid's struct in C, and its twin.
    grids: Vec<(Box<gridbits_grid>, Box<GridMut<'static>>)>,
    /// Words in which C has spare bits that the call must ignore, and the mask of those.
    spare_bits: Vec<(*mut u32, u32)>,
}

/// A pointer for C, to write or to read, and what Rust gets in its place.
pub struct Twin<T, Rust: ?Sized + 'static> {
    pub out: Out<T>,
    pub c: In<T>,
    pub rust: &'static mut Rust,
}

pub type Slice<T> = Twin<T, [T]>;
pub type GridTwin = Twin<gridbits_grid, GridMut<'static>>;

fn twin<T, Rust: ?Sized>(pointer: *mut T, rust: &'static mut Rust) -> Twin<T, Rust> {
    unsafe { Twin { out: Out::new(pointer), c: In::new(pointer), rust } }
}

/// How a function uses a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Reads,
    Changes,
}

impl<'a, 'bytes> Call<'a, 'bytes> {
    pub fn new(u: &'a mut Unstructured<'bytes>) -> Self {
        let [flaw, rows, cols, seed]: [u8; 4] = u.arbitrary().unwrap();
        let kind = match flaw % 16 {
            1 => Some(Flaw::Null),
            2 => Some(Flaw::Misaligned),
            3 | 4 => Some(Flaw::Overlap),
            5 => Some(Flaw::Unknown),
            6 => Some(Flaw::ShortGrid),
            7 | 8 => Some(Flaw::SpareBit),
            _ => None,
        };
        Self {
            u,
            random: fastrand::Rng::with_seed(seed.into()),
            shape: (usize::from(rows % 20), usize::from(cols % 72)),
            flaw: kind.map(|kind| (kind, (flaw / 16).trailing_ones() as u8 + flaw / 128 * 2)),
            refusals: &[],
            buffers: Vec::new(),
            grids: Vec::new(),
            spare_bits: Vec::new(),
        }
    }

    /// Whether to make `flaw` here.
    fn strikes(&mut self, flaw: Flaw, refusals: &'static [c_int]) -> bool {
        let Some((_, wait)) = self.flaw.as_mut().filter(|(kind, _)| *kind == flaw) else {
            return false;
        };
        if *wait > 0 {
            *wait -= 1;
            return false;
        }
        (self.flaw, self.refusals) = (None, refusals);
        true
    }

    pub fn any<T: Arbitrary<'bytes>>(&mut self) -> T {
        self.u.arbitrary().unwrap()
    }

    /// Mostly a number up to a little over `usual`, and now and then a huge one.
    pub fn size(&mut self, usual: usize) -> usize {
        match self.any::<u8>() {
            255 => usize::MAX,
            254 => usize::MAX / 2 + 1,
            byte @ 240.. => usual + usize::from(byte % 2),
            byte => usize::from(byte) % usual.max(1),
        }
    }

    /// Mostly `needed`, and now and then one less or one more.
    pub fn length(&mut self, needed: usize) -> usize {
        match self.any::<u8>() % 16 {
            1 => needed.saturating_sub(1),
            2 => needed + 1,
            _ => needed,
        }
    }

    /// C's false, or one of its trues.
    pub fn truth(&mut self) -> c_int {
        [0, 1, 0, -256][usize::from(self.any::<u8>() % 4)]
    }

    pub fn cell(&mut self) -> Cell {
        (self.size(self.shape.0), self.size(self.shape.1))
    }

    pub fn offset(&mut self) -> Offset {
        let (rows, cols) = self.shape;
        [rows, cols].map(|side| (self.size(side + 16) as isize).wrapping_sub(8)).into()
    }

    /// One of an enum's `variants`, with its value in C.
    pub fn option<T: Copy>(&mut self, values: &[c_int], variants: &[T]) -> (c_int, T) {
        assert_eq!(values.len(), variants.len(), "an option has no value in C");
        let index = usize::from(self.any::<u8>()) % values.len();
        let unknown = [0, -1, values[0] - 1, values[values.len() - 1] + 1, values[index] + 256];
        let is_unknown = self.strikes(Flaw::Unknown, &[GRIDBITS_ERROR_ARGUMENT]);
        let value = if is_unknown { unknown[self.random.usize(..5)] } else { values[index] };
        (value, variants[index])
    }

    /// `pointer`, or a bad one in its place.
    fn spoil<T>(&mut self, pointer: *mut T) -> *mut T {
        if self.strikes(Flaw::Null, &[GRIDBITS_ERROR_POINTER]) {
            null_mut()
        } else if align_of::<T>() > 1 && self.strikes(Flaw::Misaligned, &[GRIDBITS_ERROR_POINTER]) {
            pointer.wrapping_byte_add(1)
        } else {
            pointer
        }
    }

    fn pointer<T: Copy>(&mut self, contents: &[T], is_written: bool) -> (*mut T, &'static mut [T]) {
        let buffer = Buffer::new(contents, is_written);
        let mut pointer =
            if contents.is_empty() { null_mut() } else { self.spoil(buffer.c.cast()) };
        // It moves into a buffer that has room for it, so that it still points to memory.
        let clashes =
            |other: &&Buffer| (is_written || other.is_written) && other.bytes >= buffer.bytes;
        let host = self.buffers.iter().rfind(clashes).map(|other| (other.c, other.bytes));
        if let Some((start, bytes)) = host
            && !contents.is_empty()
            && self.strikes(Flaw::Overlap, &[GRIDBITS_ERROR_OVERLAP])
        {
            let skip = self.random.usize(..=(bytes - buffer.bytes) / align_of::<T>());
            pointer = start.wrapping_add(skip * align_of::<T>()).cast();
        }
        let rust = buffer.rust();
        self.buffers.push(buffer);
        (pointer, rust)
    }

    pub fn input<T: Copy>(&mut self, contents: &[T]) -> Slice<T> {
        let (pointer, rust) = self.pointer(contents, false);
        twin(pointer, rust)
    }

    pub fn output<T: Copy>(&mut self, dirt: T, len: usize) -> Slice<T> {
        let (pointer, rust) = self.pointer(&vec![dirt; len], true);
        twin(pointer, rust)
    }

    pub fn scratch(&mut self, needed: usize) -> Slice<u32> {
        let len = self.length(needed);
        let scratch = self.output(DIRT, len);
        self.skip_comparing_last();
        scratch
    }

    pub fn skip_comparing_last(&mut self) {
        self.buffers.last_mut().unwrap().is_compared = false;
    }

    pub fn make_no_overlap(&mut self) {
        self.flaw.take_if(|(flaw, _)| *flaw == Flaw::Overlap);
    }

    pub fn make_no_null(&mut self) {
        self.flaw.take_if(|(flaw, _)| *flaw == Flaw::Null);
    }

    pub fn is_refused(&self) -> bool {
        !self.refusals.is_empty()
    }

    pub fn noise(&mut self, len: usize) -> Vec<u8> {
        (0..len).map(|_| self.random.u8(..)).collect()
    }

    pub fn rect(&mut self) -> (In<gridbits_rect>, Rect) {
        let ((top, left), (bottom, right)) = (self.cell(), self.cell());
        let range = |one: usize, other: usize| one.min(other)..one.max(other).wrapping_add(1);
        let rect = Rect { rows: range(top, bottom), cols: range(left, right) };
        (self.input(&[gridbits_rect::from(rect.clone())]).c, rect)
    }

    /// Mostly a grid of the call's size.
    pub fn grid(&mut self, usage: Use) -> GridTwin {
        let choice: u8 = self.any();
        let (rows, cols) = self.shape;
        let (rows, cols) = if choice % 16 == 1 { (rows / 2, cols / 3) } else { (rows, cols) };
        let mut words = vec![DIRT; words_for(rows, cols) + usize::from(choice % 2)];
        let mut grid = Grid::new_in(&mut words);
        grid.reset(rows, cols).unwrap();
        for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            grid.set(cell, self.random.u8(..15) < choice / 16).unwrap();
        }
        let (mut word_count, needed) = (words.len(), words_for(rows, cols));
        if needed == 0 {
            // The words of a grid with no cells are never touched.
            self.make_no_overlap();
        }
        let (pointer, rust) = self.pointer(&words, usage == Use::Changes);
        if needed > 0 && self.strikes(Flaw::ShortGrid, &[GRIDBITS_ERROR_SHORT]) {
            word_count = needed - 1;
        }
        if needed > 0 && cols % 32 != 0 && self.strikes(Flaw::SpareBit, &[]) {
            for row in 0..rows {
                let word = unsafe { pointer.add((row + 1) * cols.div_ceil(32) - 1) };
                unsafe { *word |= self.random.u32(..) << (cols % 32) };
                self.spare_bits.push((word, u32::MAX << (cols % 32)));
            }
        }
        let c = gridbits_grid { rows, cols, word_count, words: unsafe { Out::new(pointer) } };
        self.keep(c, Grid::from_words_mut(rust, rows, cols).unwrap())
    }

    /// A grid for a result of this size.
    pub fn grid_for(&mut self, (rows, cols): (usize, usize)) -> GridTwin {
        let word_count = self.length(words_for(rows, cols).min(1000));
        let words = self.output(DIRT, word_count);
        let c = gridbits_grid { rows: 0, cols: 0, word_count, words: words.out };
        self.keep(c, Grid::new_in(words.rust))
    }

    fn keep(&mut self, c: gridbits_grid, rust: GridMut<'static>) -> GridTwin {
        self.grids.push((Box::new(c), Box::new(rust)));
        let (c, rust) = self.grids.last_mut().unwrap();
        let (c, rust) = (&raw mut **c, &raw mut **rust);
        twin(self.spoil(c), unsafe { &mut *rust })
    }

    /// Now and then `None`, for a callback that must not be null.
    pub fn callback<F>(&mut self, function: F) -> Option<F> {
        (!self.strikes(Flaw::Null, &[GRIDBITS_ERROR_POINTER])).then_some(function)
    }

    /// Checks the `status` that C gave, and all that it wrote. `rust` makes the same call.
    pub fn compare<R: Status>(&mut self, status: c_int, rust: impl FnOnce() -> R) {
        if self.refusals.is_empty() {
            assert_eq!(status, rust().status());
        } else {
            assert!(self.refusals.contains(&status), "got {status}, not {:?}", self.refusals);
        }
        for (word, bits) in self.spare_bits.drain(..) {
            unsafe { *word &= !bits };
        }
        self.buffers.iter().for_each(Buffer::assert_alike);
        for (c, rust) in &self.grids {
            let shape = if c.rows == 0 || c.cols == 0 { (0, 0) } else { (c.rows, c.cols) };
            assert_eq!(shape, rust.shape());
        }
    }
}
