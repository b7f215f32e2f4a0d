//! Reading puzzles, within the command's limits.

use std::io::{self, BufReader};

use gridbits::judge::{HeaderNumber, Instance, InstanceReader, Kind, PastLimit};
use gridbits::scratch;
use gridbits::text::Header;

use crate::failure::in_file;
use crate::input::{Input, decode};

pub const LONGEST_SIDE: usize = 10_000;
const MOST_SCRATCH_MIB: usize = 512;
/// Long enough that few rows are cut in two, short enough to stay in the cache. It is no multiple of
/// a page, since AMD's Zen 3 copies far more slowly at some offsets, which would then recur.
const PIECE: usize = 250_000;

/// Reads all of `input`, and gives `take` each puzzle as soon as its last row is in.
pub fn each_instance(
    input: Input,
    kind: Kind,
    wants_minimum: bool,
    mut take: impl FnMut(&mut Instance) -> io::Result<()>,
) -> io::Result<()> {
    let name = input.name.clone();
    let within_limits = |Header { rows, cols, .. }| {
        let blames_cols = rows <= LONGEST_SIDE && cols > rows;
        let blames = if blames_cols { HeaderNumber::Cols } else { HeaderNumber::Rows };
        check_limits((rows, cols), wants_minimum).map_err(|reason| PastLimit { blames, reason })
    };
    let text = &mut BufReader::with_capacity(PIECE, decode(input));
    let mut reader = InstanceReader::new(kind, text, &within_limits);
    while let Some(instance) = reader.read().map_err(|why| in_file(&name, why))? {
        take(instance)?;
    }
    Ok(())
}

pub fn check_limits((rows, cols): (usize, usize), wants_minimum: bool) -> Result<(), String> {
    if rows.max(cols) > LONGEST_SIDE {
        return Err(format!("found {rows} x {cols} cells; the limit is 10,000 a side"));
    }
    let needed = scratch::cut(rows, cols).div_ceil(1 << 20);
    if wants_minimum && needed > MOST_SCRATCH_MIB {
        let needs = format!("the smallest fence for {rows} x {cols} cells needs {needed} MiB");
        return Err(format!("{needs} of scratch space; the limit is {MOST_SCRATCH_MIB} MiB"));
    }
    Ok(())
}

pub fn what_to_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Rook => "eight rows of eight digits (0 empty, 1 king, 2 rook, 3 other piece)",
        Kind::Wolves => "`R C`, then R rows of C cells (. empty, S sheep, W wolf)",
        Kind::Bomberman => "`R C N`, then R rows of C cells (. empty, O bomb)",
    }
}
