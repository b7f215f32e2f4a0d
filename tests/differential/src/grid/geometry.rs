//! Operations that move cells, or work on a part of the grid.

use arbitrary::Arbitrary;
use gridbits::{Bitboard, Edge, Flip, GridMut, Offset, Op, OwnedGrid, Rect, Turn};
use naive::all_cells;
use naive::grid::Grid as Twin;

use super::{Count, Outcome, Room, in_place, inside, rule, via};
use crate::convert::twin;

#[derive(Arbitrary, Debug)]
pub(super) enum Operation {
    FillRect([Count; 4], bool),
    CombineAt(Move, Op, OwnedGrid<24>),
    Window(Move, Op, Bitboard),
    Shift(Move, Edge),
    Flip(Flip),
    Transpose(Room),
    Turn(Turn, Room),
}

/// An offset. The huge counts come out as the most negative and most positive numbers.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Move([(Count, bool); 2]);

impl Move {
    fn offset(self) -> Offset {
        self.0
            .map(|(Count(n), back)| if back { (n as isize).wrapping_neg() } else { n as isize })
            .into()
    }

    /// From where a cell lands to where it came from.
    fn back(self) -> naive::grid::Offset {
        (-(self.offset().0 as i128), -(self.offset().1 as i128))
    }
}

pub(super) fn apply(operation: &Operation, grid: &mut GridMut<'_>, old: &Twin) -> Outcome {
    let (rows, cols) = old.size();
    let pasted = |other: &Twin, at: Move, op: Op| {
        old.map(|cell, own| {
            other.get_from(cell, at.back()).map_or(own, |other| rule(op, own, other))
        })
    };
    match *operation {
        Operation::FillRect(counts, value) => {
            let [top, height, left, width] = counts.map(|Count(n)| n);
            let rect =
                Rect { rows: top..top.wrapping_add(height), cols: left..left.wrapping_add(width) };
            let covers = |(row, col)| rect.rows.contains(&row) && rect.cols.contains(&col);
            let new = old.map(|cell, own| if covers(cell) { value } else { own });
            let last = rect.rows.clone().next_back().zip(rect.cols.clone().next_back());
            (
                grid.fill_rect(rect, value),
                last.map_or(Ok(()), |last| inside(old, last)).map(|()| new),
            )
        }
        Operation::CombineAt(at, op, ref other) => {
            let other_twin = twin(other);
            let meet =
                old.cells().iter().any(|&cell| other_twin.get_from(cell, at.back()) == Some(true));
            assert_eq!(grid.intersects_at(other, at.offset()), meet);
            in_place(
                grid,
                |grid| grid.combine_at(other, at.offset(), op),
                pasted(&other_twin, at, op),
            )
        }
        Operation::Window(at, op, board) => {
            let bit = |(row, col): naive::Cell| 1 << (row * 8 + col);
            let is_set = |&cell: &_| old.get_from(cell, (-at.back().0, -at.back().1)) == Some(true);
            assert_eq!(grid.window(at.offset()).0, all_cells((8, 8)).filter(is_set).map(bit).sum());
            let new = pasted(&Twin::new((8, 8), |cell| board.0 & bit(cell) != 0), at, op);
            in_place(grid, |grid| grid.combine_window(board, at.offset(), op), new)
        }
        Operation::Shift(by, edge) => {
            let wrapped = |at: usize, by: i128, len: usize| {
                (at as i128 + by).rem_euclid(len as i128) as usize
            };
            let new = old.map(|(row, col), _| match edge {
                Edge::Clip => old.get_from((row, col), by.back()) == Some(true),
                Edge::Wrap => {
                    old.has((wrapped(row, by.back().0, rows), wrapped(col, by.back().1, cols)))
                }
                _ => unreachable!("{edge:?} has no twin"),
            });
            in_place(grid, |grid| grid.shift(by.offset(), edge), new)
        }
        Operation::Flip(flip) => {
            let new = old.map(|(row, col), _| match flip {
                Flip::LeftRight => old.has((row, cols - 1 - col)),
                Flip::TopBottom => old.has((rows - 1 - row, col)),
            });
            in_place(grid, |grid| grid.flip(flip), new)
        }
        Operation::Transpose(room) => {
            let new = Twin::new((cols, rows), |(row, col)| old.has((col, row)));
            via(grid, room, new, |grid, out| grid.transpose_into(out))
        }
        Operation::Turn(turn, room) => {
            let new = Twin::new((cols, rows), |(row, col)| match turn {
                Turn::Left => old.has((col, cols - 1 - row)),
                Turn::Right => old.has((rows - 1 - col, row)),
                _ => unreachable!("{turn:?} has no twin"),
            });
            via(grid, room, new, |grid, out| grid.turn_into(out, turn))
        }
    }
}
