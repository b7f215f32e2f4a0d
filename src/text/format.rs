//! What tells one puzzle's text from another's, and the table look-ups between symbols and bits.
//!
//! Between text and layers, a cell is the index of its symbol, 0 to 3, held in two bit *planes*:
//! one for the low bits of the indices, and one for the high bits.
//!
//! ```text
//! symbol       . W S D
//! low plane    0 1 0 1
//! high plane   0 0 1 1
//! ```
//!
//! A format's symbols differ in their low four bits, so those bits index a perfect hash table. XORing a
//! byte with its entry gives both its cell and, if it is no symbol, some bits that show it.

use core::ops::{BitAnd, BitOr, Not};

use crate::grid::kernel::assured;
use crate::grid::kernel::row::{WORD, funnel};

/// The symbol that a board has exactly once. It is the board's first layer.
pub(super) const KING: u8 = b'1';

/// A puzzle's header and cell symbols. Each module in [`puzzles`](crate::puzzles) has its `FORMAT`.
#[derive(Debug, PartialEq, Eq, Hash)]
#[repr(C)] // The small fields come first, where small CPUs reach them with one instruction.
pub struct Format {
    /// The empty symbol, then that of each layer. Unused places repeat the empty symbol.
    pub(crate) symbols: [u8; 4],
    pub(super) layers: u8,
    pub(crate) layout: Layout,
    /// The text of two cells, at the index made of their two low bits and then their two high bits.
    pairs: [[u8; 2]; 16],
    /// A perfect hash table, indexed by a byte's low four bits. An entry has a symbol in its low
    /// byte, and the [`Group`] of that symbol above it.
    lookup: [u32; 16],
}

/// What stands above a puzzle's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    /// Nothing: the size is always 8 × 8, and there is one [`KING`].
    Board = 0,
    /// The numbers of rows and columns.
    Size = 2,
    /// Those, and the number of seconds.
    SizeAndSeconds = 3,
}

impl Layout {
    /// How many numbers the header has.
    pub(crate) const fn numbers(self) -> u8 {
        self as u8
    }
}

/// The most cells that a [`Group`] holds.
pub(super) const GROUP: usize = 8;

/// Up to eight cells in one register: the low plane from bit 16 on, and the high one from bit 24.
#[derive(Clone, Copy)]
pub(crate) struct Group(u32);

impl Group {
    /// One cell, whose symbol has this `index`.
    const fn one(index: usize) -> Self {
        Self((index as u32 & 1) << 16 | (index as u32 >> 1) << 24)
    }

    /// `planes` with the first `count` of these cells shifted in at the top.
    pub(super) fn shifted_into(self, [low, high]: [u32; 2], count: usize) -> [u32; 2] {
        [funnel(low, self.0 >> 16, count as u32), funnel(high, self.0 >> 24, count as u32)]
    }

    /// `bits` are from [`Format::look_up`], so their low half is 0 only if each byte was a symbol.
    fn checked(bits: u32) -> Option<Self> {
        (bits as u16 == 0).then_some(Self(bits))
    }
}

#[expect(clippy::indexing_slicing, reason = "runs only while compiling")]
impl Format {
    /// `symbols` are the empty cell's, then one for each layer. Their low four bits must differ.
    pub(crate) const fn new(layout: Layout, symbols: &[u8]) -> Self {
        let mut format = Self {
            symbols: [symbols[0]; 4],
            layers: symbols.len() as u8 - 1,
            layout,
            pairs: [[0; 2]; 16],
            // A byte is a symbol if it is its entry's low byte. Entry 0 is 1, to rule out NUL.
            lookup: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        };
        let mut index = 0;
        while index < symbols.len() {
            let symbol = symbols[index];
            format.symbols[index] = symbol;
            // The king has no entry, so that it takes the path that counts it.
            if symbol != KING {
                format.lookup[symbol as usize & 15] = Group::one(index).0 | symbol as u32;
            }
            index += 1;
        }
        let mut index = 0;
        while index < 16 {
            let lows = index & 0b11;
            let highs = index >> 2;
            let first = (lows & 1) | (highs & 1) << 1;
            let second = lows >> 1 | (highs >> 1) << 1;
            format.pairs[index] = [format.symbols[first], format.symbols[second]];
            index += 1;
        }
        format
    }
}

impl Format {
    /// The empty symbol, then that of each layer.
    pub(crate) fn symbols(&self) -> &[u8] {
        assured(self.symbols.get(..=self.layers.into()))
    }

    /// The cell that `byte` stands for, in either letter case.
    pub(crate) fn cell(&self, byte: u8) -> Option<Group> {
        let is_king = byte == KING && self.layout == Layout::Board;
        if is_king { Some(Group::one(1)) } else { self.clean_cell(byte.to_ascii_uppercase()) }
    }

    /// The cell that `byte` is exactly the symbol of.
    pub(super) fn clean_cell(&self, byte: u8) -> Option<Group> {
        Group::checked(self.look_up(byte))
    }

    /// The same for eight bytes, with one check for them all.
    pub(super) fn clean_group(&self, bytes: &[u8; GROUP]) -> Option<Group> {
        Group::checked(self.look_up_group(bytes))
    }

    /// The [`Group`] of a symbol. Any other byte leaves bits set in the low byte.
    #[expect(clippy::indexing_slicing, reason = "the index has four bits")]
    fn look_up(&self, byte: u8) -> u32 {
        self.lookup[usize::from(byte & 15)] ^ u32::from(byte)
    }

    /// Written out, because a build for size would not unroll a loop.
    fn look_up_group(&self, &[a, b, c, d, e, f, g, h]: &[u8; GROUP]) -> u32 {
        let prepend = |byte, later: u32| self.look_up(byte) | later << 1;
        let last_four = prepend(e, prepend(f, prepend(g, self.look_up(h))));
        prepend(a, prepend(b, prepend(c, prepend(d, last_four))))
    }

    /// Writes the symbols of a word of each plane, at two cells to a look-up.
    #[expect(clippy::indexing_slicing, reason = "the index has four bits")]
    pub(crate) fn spell(&self, [low, high]: [u32; 2], text: &mut WordText) {
        // Interleave the planes, two bits at a time: each nibble is then an index into `pairs`.
        const EVEN_PAIRS: u32 = 0x3333_3333;
        let mut even = low & EVEN_PAIRS | (high & EVEN_PAIRS) << 2;
        let mut odd = (low & !EVEN_PAIRS) >> 2 | high & !EVEN_PAIRS;
        let pair = |nibbles: u32| self.pairs[nibbles as usize & 15];
        for group in &mut text.0 {
            *group = [pair(even), pair(odd), pair(even >> 4), pair(odd >> 4)];
            even >>= 8;
            odd >>= 8;
        }
    }
}

/// The text of one word of cells. It is aligned so that two symbols take one store on any CPU.
#[repr(align(2))]
pub(crate) struct WordText([[[u8; 2]; GROUP / 2]; WORD / GROUP]);

impl WordText {
    /// The bytes do not matter. Were they all the same, a chip would link `memset` for them.
    pub(crate) const fn new() -> Self {
        Self([[[0; 2]; 4], [[1; 2]; 4], [[0; 2]; 4], [[1; 2]; 4]])
    }

    /// The symbols of the first `count` cells, or of all if there are fewer.
    pub(crate) fn first(&self, count: usize) -> &[u8] {
        let all = self.0.as_flattened().as_flattened();
        all.get(..count).unwrap_or(all)
    }
}

/// The numbers above a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Header {
    /// How many rows it has.
    pub rows: usize,
    /// How many cells each row has.
    pub cols: usize,
    /// Bomberman's N; 0 for the other puzzles.
    pub seconds: u64,
}

/// A word of any width.
pub(crate) trait AnyWord:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
}

impl<W: Copy + BitAnd<Output = W> + BitOr<Output = W> + Not<Output = W>> AnyWord for W {}

/// A word of each layer, from a word of each plane.
pub(crate) fn to_layers<W: AnyWord>([low, high]: [W; 2]) -> [W; 3] {
    [low & !high, high & !low, low & high]
}

/// A word of each plane, from a word of each layer. Where layers overlap, the last one shows.
pub(crate) fn to_planes<W: AnyWord>([first, second, third]: [W; 3]) -> [W; 2] {
    [(first & !second) | third, second | third]
}

/// Few pairs of wrong bytes could cancel out in a group's one check, so a fuzzer seldom meets them.
#[test]
fn a_group_is_clean_only_if_each_byte_is() {
    let format = crate::puzzles::wolves::FORMAT;
    for [first, second] in (0..=u16::MAX).map(u16::to_le_bytes) {
        let mut group = [b'.'; GROUP];
        group[..2].copy_from_slice(&[first, second]);
        let is_clean = group.iter().all(|byte| format.symbols().contains(byte));
        assert_eq!(format.clean_group(&group).is_some(), is_clean, "{group:?}");
    }
}
