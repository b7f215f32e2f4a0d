//! Sequences of grid operations.
//!
//! An operation is a function that takes the grid, its twin and some arguments. It runs the library,
//! and states the rule for one cell. Each file starts with its operations' opcodes.

/// Gives each of a file's operations an opcode, and defines `parse`. The opcodes are fixed, so that a
/// corpus input keeps its meaning: a new operation takes a free one, from 48 to 63.
macro_rules! operations {
    ($($opcode:pat => $function:ident,)+) => {
        pub(super) fn parse(
            opcode: u8,
            u: &mut arbitrary::Unstructured<'_>,
        ) -> Option<arbitrary::Result<Box<dyn super::Operation>>> {
            match opcode {
                $($opcode => Some(super::Call::parse(stringify!($function), $function, u)),)+
                _ => None,
            }
        }
    };
}

mod arguments;
mod drawing;
mod exchange;
mod geometry;
mod making;
mod sets;
mod sized;
mod supply;

use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};
use std::panic::RefUnwindSafe;

use arbitrary::{Arbitrary, Unstructured};
use gridbits::{Cell, Error, Grid, GridMut, Storage};
use naive::grid::Grid as Twin;

pub(crate) use arguments::{Count, Room};

use crate::convert::{DIRT, twin};

/// An input with a free opcode is refused, and `cargo test` keeps it out of the corpus.
fn operation(u: &mut Unstructured<'_>) -> arbitrary::Result<Box<dyn Operation>> {
    let opcode = u.arbitrary::<u8>()? % 64;
    let families = [
        drawing::parse,
        exchange::parse,
        geometry::parse,
        making::parse,
        sets::parse,
        sized::parse,
    ];
    let mut found = families.into_iter().filter_map(|parse| parse(opcode, u));
    let operation = found.next().unwrap_or(Err(arbitrary::Error::IncorrectFormat));
    assert!(found.next().is_none(), "two operations have the opcode {opcode}");
    operation
}

/// What the library returned, and the grid or the error that it should have come to.
type Outcome = (Result<(), Error>, Result<Twin, Error>);

trait Operation: Debug + RefUnwindSafe {
    fn apply(&self, grid: &mut GridMut<'_>, old: &Twin) -> Outcome;
}

#[derive(Debug)]
struct Call<A> {
    _name: &'static str,
    function: fn(&mut GridMut<'_>, &Twin, A) -> Outcome,
    arguments: A,
}

impl<A: for<'a> Arbitrary<'a> + Clone + Debug + RefUnwindSafe + 'static> Call<A> {
    fn parse(
        name: &'static str,
        function: fn(&mut GridMut<'_>, &Twin, A) -> Outcome,
        u: &mut Unstructured<'_>,
    ) -> arbitrary::Result<Box<dyn Operation>> {
        Ok(Box::new(Self { _name: name, function, arguments: u.arbitrary()? }))
    }
}

impl<A: Clone + Debug + RefUnwindSafe> Operation for Call<A> {
    fn apply(&self, grid: &mut GridMut<'_>, old: &Twin) -> Outcome {
        (self.function)(grid, old, self.arguments.clone())
    }
}

#[derive(Debug)]
pub struct Case {
    start: Twin,
    operations: Vec<Box<dyn Operation>>,
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let start = arguments::first_grid(u)?;
        let operations =
            (0..u.int_in_range(1..=4)?).map(|_| operation(u)).collect::<Result<_, _>>()?;
        Ok(Self { start, operations })
    }
}

pub fn check(Case { start, operations }: &Case) {
    let mut expected = start.clone();
    for operation in operations {
        // A grid from C may have spare bits set, which must make no difference.
        let is_from_c = expected.cells().len() % 2 == 1;
        let mut words =
            if is_from_c { Packed::from_c(&expected) } else { Packed::new(&expected) }.words;
        let used_before = words.len();
        // Room for the grid whichever way it is turned, for a row more, and for any small one.
        words.resize((expected.rows * expected.cols + used_before).max(16_000), DIRT);
        let mut grid = Grid::from_parts(&mut words[..], expected.rows, expected.cols);
        let (result, outcome) = operation.apply(&mut grid, &expected);
        assert_eq!(result, outcome.as_ref().map(drop).map_err(|error| *error), "{operation:?}");
        // After an error the grid must be as it was.
        expected = outcome.unwrap_or(expected);
        if is_from_c {
            grid.view_mut().trim();
        }
        assert_eq!(twin(&grid), expected, "{operation:?}");
        check_queries(&Packed::from_c(&expected).view(), &expected);
        check_words(&grid, &expected);
        let used = grid.words().len().max(used_before);
        assert!(
            words[used..].iter().all(|&word| word == DIRT),
            "{operation:?} wrote past the grid"
        );
    }
}

fn check_queries(grid: &Grid<impl Storage>, expected: &Twin) {
    let cells = expected.cells();
    assert_eq!(
        (grid.shape(), grid.count(), grid.any()),
        (expected.size(), cells.len(), !cells.is_empty())
    );
    assert_eq!(grid.cells().collect::<Vec<_>>(), cells);
    assert_eq!(grid.into_iter().next().as_ref(), cells.first());
    assert_eq!(grid.bounds(), expected.bounds().map(crate::convert::rect));
}

fn check_words(grid: &Grid<impl Storage>, expected: &Twin) {
    let (packed, hasher) = (Packed::new(expected), RandomState::new());
    assert_eq!(*grid, packed.view());
    assert_eq!(hasher.hash_one(grid), hasher.hash_one(packed.view()));
    let mut rows = packed.words.chunks(expected.cols.div_ceil(32).max(1));
    assert!((0..=expected.rows).all(|row| grid.row_words(row) == rows.next()));
}

/// A twin's cells, in exactly as many words as they need.
struct Packed {
    words: Vec<u32>,
    size: (usize, usize),
}

impl Packed {
    fn new(twin: &Twin) -> Self {
        let stride = twin.cols.div_ceil(32);
        let mut words = vec![0; twin.rows * stride];
        twin.cells()
            .into_iter()
            .for_each(|(row, col)| words[row * stride + col / 32] |= 1 << (col % 32));
        Self { words, size: twin.size() }
    }

    /// The same, with some spare bits set.
    fn from_c(twin: &Twin) -> Self {
        let (mut packed, stride) = (Self::new(twin), twin.cols.div_ceil(32));
        for row in (0..twin.rows).filter(|_| !twin.cols.is_multiple_of(32)) {
            packed.words[(row + 1) * stride - 1] |=
                DIRT.rotate_left(row as u32) << (twin.cols % 32);
        }
        packed
    }

    fn view(&self) -> gridbits::GridRef<'_> {
        Grid::from_parts(&self.words[..], self.size.0, self.size.1)
    }
}

pub(crate) fn need(needed: usize, found: usize) -> Result<(), Error> {
    if found >= needed { Ok(()) } else { Err(Error::TooShort { found, needed }) }
}

pub(crate) fn need_buffer(needed: usize, found: usize) -> Result<(), Error> {
    need(needed, found).or(Err(Error::BufferTooShort { found, needed }))
}

pub(crate) fn inside(grid: &Twin, cell: Cell) -> Result<(), Error> {
    grid.get(cell).map(drop).ok_or(Error::OutOfBounds { cell, size: grid.size() })
}

fn same_size(first: &Twin, other: &Twin) -> Result<(), Error> {
    let (found, expected) = (other.size(), first.size());
    if found == expected { Ok(()) } else { Err(Error::SizeMismatch { found, expected }) }
}

/// The outcome of an operation that cannot fail.
fn changed(new: Twin) -> Outcome {
    (Ok(()), Ok(new))
}

/// The outcome of an operation that only reads, and has made its own comparisons.
fn unchanged(old: &Twin) -> Outcome {
    (Ok(()), Ok(old.clone()))
}

/// Runs an operation that writes another grid, and copies its result back.
fn via(
    grid: &mut GridMut<'_>,
    room: Room,
    new: Twin,
    operation: impl FnOnce(&GridMut<'_>, &mut GridMut<'_>) -> Result<(), Error>,
) -> Outcome {
    let needed = new.rows * new.cols.div_ceil(32);
    let found = room.for_length(needed);
    let mut words = vec![DIRT; found];
    let mut out = Grid::new_in(&mut words);
    let result = operation(grid, &mut out);
    match result {
        Ok(()) => Packed::new(&twin(&out)).view().copy_into(grid).unwrap(),
        Err(_) => assert!(out.rows() == 0 && words.iter().all(|&word| word == DIRT)),
    }
    (result, need(needed, found).map(|()| new))
}
