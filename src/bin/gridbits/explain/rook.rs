//! The board with its attacked squares, and what each rook does.

use gridbits::Square;
use gridbits::judge::{Answer, Sheet};

use super::Page;
use crate::args::FenceArg;
use crate::failure::Failure;
use crate::solve::solve;

pub fn explain(page: &mut Page<'_>, sheet: &mut Sheet<'_>) -> Result<(), Failure> {
    let [kings, rooks, others] = sheet.pieces();
    let marks = [(kings, b'K'), (rooks, b'R'), (others, b'o'), (sheet.attacked(), b'*')];
    for row in 0..8 {
        write!(page.out, "{}", 8 - row)?;
        for square in (0..8).filter_map(|col| Square::new(row, col)) {
            let mark = marks.iter().find(|(squares, _)| squares.contains(square));
            page.draw(&[b' ', mark.map_or(b'.', |(_, mark)| *mark)])?;
        }
        writeln!(page.out)?;
    }
    writeln!(page.out, "  a b c d e f g h    K king, R rook, o other piece, * attacked\n")?;

    for king in kings {
        if sheet.rooks_in_line(king).next().is_none() {
            writeln!(page.out, "No rook shares a row or a column with the king on {king}.")?;
        }
        for (rook, blocker) in sheet.rooks_in_line(king) {
            match blocker {
                Some(piece) => {
                    writeln!(page.out, "The rook on {rook} is blocked by the piece on {piece}.")
                }
                None => writeln!(page.out, "The rook on {rook} attacks the king on {king}."),
            }?;
        }
    }
    let Answer(verdict) = solve(sheet, FenceArg::default())?;
    Ok(writeln!(page.out, "Answer: {}", u8::from(verdict == Some(true)))?)
}
