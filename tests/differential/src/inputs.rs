//! Cases made from the fuzzer's bytes, leaning to where bit grids go wrong.

use arbitrary::{Arbitrary, Result, Unstructured};
use fastrand::Rng;
use naive::text::{Kind, Puzzle};
use naive::{Rows, all_cells, beside, find};

/// Widths around the ends of words and of vector blocks.
const EDGE_WIDTHS: [usize; 16] = [1, 2, 7, 8, 9, 31, 32, 33, 63, 64, 65, 95, 96, 127, 128, 129];

/// A size of at most 2,000 cells or so; often one row, one column, or a width from the list.
pub fn size(u: &mut Unstructured<'_>) -> Result<(usize, usize)> {
    let cols = match u.int_in_range(0..=3)? {
        0 => u.int_in_range(1..=8)?,
        1 => u.int_in_range(1..=140)?,
        _ => *u.choose(&EDGE_WIDTHS)?,
    };
    let most_rows = *u.choose(&[1, 3, 6, 12, (2000 / cols).min(70)])?;
    Ok((u.int_in_range(1..=most_rows)?, cols))
}

/// Makes one side of a grid too long for a `u8` or, seldom, for a `u16`.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    length: usize,
    most_across: usize,
    is_tall: bool,
}

impl Stretch {
    /// Long grids are slow to compare. So it is a hash of all the bytes left that picks them: if one
    /// byte did, most mutations of a long case would be long too, and the fuzzer would crawl.
    pub fn now_and_then(u: &Unstructured<'_>) -> Option<Self> {
        let bytes = u.peek_bytes(u.len())?;
        let mix = |hash: u64, byte: &u8| Rng::with_seed(hash ^ u64::from(*byte)).u64(..);
        let mut rng = Rng::with_seed(bytes.iter().fold(0, mix));
        let (length, most_across) = match rng.u32(..512) {
            0 => (rng.usize(65_530..=65_600), 3),
            1..=32 => (rng.usize(250..=600), 12),
            _ => return None,
        };
        Some(Self { length, most_across, is_tall: rng.bool() })
    }

    pub fn apply(self, (rows, cols): (usize, usize)) -> (usize, usize) {
        match self.is_tall {
            true => (self.length, cols.min(self.most_across)),
            false => (rows.min(self.most_across), self.length),
        }
    }
}

/// `size`, now and then stretched.
pub fn stretched(u: &Unstructured<'_>, size: (usize, usize)) -> (usize, usize) {
    Stretch::now_and_then(u).map_or(size, |stretch| stretch.apply(size))
}

/// Rows of the first symbol with the others scattered over them, and then a few set by the fuzzer.
pub fn scatter(u: &mut Unstructured<'_>, size: (usize, usize), symbols: &[u8]) -> Result<Rows> {
    let percent = *u.choose(&[0, 1, 4, 15, 40, 60, 85, 100])?;
    let mut rng = Rng::with_seed(u.arbitrary::<u16>()?.into());
    let mut rows = vec![vec![symbols[0]; size.1]; size.0];
    for (row, col) in all_cells(size) {
        if rng.u8(..100) < percent {
            rows[row][col] = symbols[rng.usize(1..symbols.len())];
        }
    }
    for _ in 0..u.int_in_range(0..=4)? {
        rows[u.choose_index(size.0)?][u.choose_index(size.1)?] = *u.choose(symbols)?;
    }
    Ok(rows)
}

/// A grid of bits of the given size.
pub fn pattern(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<naive::grid::Grid> {
    Ok(crate::convert::layer(&scatter(u, size, b".#")?, b'#'))
}

/// Takes away each sheep that stands beside a wolf.
pub fn part_animals(field: &mut Rows) {
    for wolf in find(field, b'W') {
        for (row, col) in beside(naive::size(field), wolf) {
            if field[row][col] == b'S' {
                field[row][col] = b'.';
            }
        }
    }
}

/// A board with one king.
#[derive(Clone, Debug)]
pub struct Board(pub Rows);

impl Arbitrary<'_> for Board {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let mut rows = scatter(u, (8, 8), b"0233")?;
        rows[u.choose_index(8)?][u.choose_index(8)?] = b'1';
        Ok(Self(rows))
    }
}

/// A wolves field. Many can be fenced, and many fail by just one sheep.
#[derive(Clone, Debug)]
pub struct Field(pub Rows);

impl Arbitrary<'_> for Field {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let size = size(u).map(|size| stretched(u, size))?;
        let symbols = *u.choose(&[&b".WS"[..], b".WSD", b".WSDDDD", b".WD", b".SD"])?;
        let mut rows = scatter(u, size, symbols)?;
        if u.ratio(7, 8)? {
            part_animals(&mut rows);
        }
        if u.ratio(1, 3)? {
            rows[u.choose_index(size.0)?][u.choose_index(size.1)?] = b'S';
        }
        Ok(Self(rows))
    }
}

/// Bombs, and the seconds to play.
#[derive(Clone, Debug)]
pub struct Game(pub Rows, pub u64);

impl Arbitrary<'_> for Game {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let seconds = match u.int_in_range(0..=3)? {
            0 => u.arbitrary()?,
            1 => u.choose(&[1 << 32, u64::MAX - 9])? + u.int_in_range(0..=9)?,
            _ => u.int_in_range(0..=9)?,
        };
        let size = size(u).map(|size| stretched(u, size))?;
        Ok(Self(scatter(u, size, b".O")?, seconds))
    }
}

pub fn puzzle(u: &mut Unstructured<'_>, kind: Kind) -> Result<Puzzle> {
    let (rows, seconds) = match kind {
        Kind::Rook => (Board::arbitrary(u)?.0, 0),
        Kind::Wolves => (Field::arbitrary(u)?.0, 0),
        Kind::Bomberman => Game::arbitrary(u).map(|Game(rows, seconds)| (rows, seconds))?,
    };
    Ok(Puzzle { kind, rows, seconds })
}

/// What people's files have beside cells, and the slips that they make.
const SNIPPETS: &[&[u8]] = &[
    b" ",
    b"\t",
    b",",
    b";",
    b"\"",
    b"[",
    b"]",
    b"`",
    b"\n",
    b"\r",
    b"\r\n",
    b"\n\n",
    b"0",
    b"1",
    b"4",
    b".",
    b"w",
    b"O",
    b"-",
    b"x",
    b"case 1)\n",
    b"18446744073709551616",
    b"\xC2\xA0",
    b"\xE3\x80\x80",
    b"\xE2\x80\x8B",
    b"\xEF\xBB\xBF",
    b"\xE2\x80\xA6",
    b"\xF0\x9F\x90\xBA",
    b"\xC2",
    b"\xE2\x80",
    b"\xFF",
    b"\xC0\xA0",
    b"\xE0\x82\xA0",
    b"\xED\xA0\x80",
    b"\xF0\x80\x82\xA0",
    b"\xF4\x90\x80\x80",
    b"\xC4\xAE",
];

/// Makes a few changes to `text`, often at its ends or at the start of a line.
pub fn damage(u: &mut Unstructured<'_>, text: &mut Vec<u8>) -> Result<()> {
    for _ in 0..u.int_in_range(0..=3)? {
        let anywhere = u.int_in_range(0..=text.len())?;
        let line_start =
            text[..anywhere].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let at = *u.choose(&[anywhere, anywhere, line_start, anywhere.min(3), 0, text.len()])?;
        let end = (at + *u.choose(&[0, 0, 0, 0, 1, 1, text.len()])?).min(text.len());
        let snippet = if u.ratio(5, 6)? { *u.choose(SNIPPETS)? } else { b"" };
        text.splice(at..end, snippet.iter().copied());
    }
    Ok(())
}

/// Sometimes dresses the rows as source code or a table does, or adds a few of its marks or a Ctrl-Z.
pub fn paste_from_code(u: &mut Unstructured<'_>, kind: Kind, text: &mut Vec<u8>) -> Result<()> {
    if u.int_in_range(0..=2)? == 2 {
        let (open, close) = *u.choose(&[
            ("{", "},"),
            ("['", "']"),
            ("{", ""),
            ("", "}}"),
            ("(", "),"),
            ("|", "|"),
            ("", " // top"),
            ("|", "|\n+--+"),
        ])?;
        let mut lines: Vec<_> = text.split(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
        let count = *u.choose(&[usize::MAX, usize::MAX, 1, 3, 8])?;
        let is_row = |line: &&mut Vec<u8>| line.first().is_some_and(|c| kind.symbols().contains(c));
        for row in lines.iter_mut().filter(is_row).take(count) {
            *row = [open.as_bytes(), row, close.as_bytes()].concat();
        }
        // A repeated line is a row too many or, alone at the top of a board, a title.
        if u.int_in_range(0..=3)? == 3 {
            let at = *u.choose(&[0, lines.len().saturating_sub(2)])?;
            lines.insert(at, lines[at].clone());
        }
        *text = lines.join(&b'\n');
    }
    for _ in 0..u.int_in_range(0..=5)?.max(3) - 3 {
        let anywhere = u.int_in_range(0..=text.len())?;
        let at = *u.choose(&[anywhere, 0, anywhere.min(3), text.len(), text.len()])?;
        let mark =
            *u.choose(&["'", "{", "}", "};\n", "{}\n", "(", ")", "\x1A", "\x1A\n", "\x1A\r\n"])?;
        text.splice(at..at, mark.bytes());
    }
    Ok(())
}

/// How a text is cut into pieces: lengths that are used in turn.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Cuts(pub [u8; 3]);

impl Cuts {
    /// Lengths of 1 to 4 bytes as often as of up to 500.
    pub fn lengths(self) -> impl Iterator<Item = usize> {
        let length = |seed: u8| {
            usize::from(seed).checked_sub(128).map_or(usize::from(seed % 4), |long| 4 * long)
        };
        self.0.into_iter().cycle().map(move |seed| length(seed) + 1)
    }

    pub fn pieces(self, mut text: &[u8]) -> Vec<&[u8]> {
        let mut take = |length: usize| text.split_off(..length.min(text.len()));
        self.lengths().map_while(|length| take(length).filter(|piece| !piece.is_empty())).collect()
    }
}
