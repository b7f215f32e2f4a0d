//! Operations that move cells, or work on a part of the grid.

use gridbits::{
    Bitboard, Direction, Edge, Error, Flip, Grid, GridMut, Neighbours, Op, Outside, Rect, Scale,
    Turn, to_offset,
};
use naive::all_cells;
use naive::grid::{Grid as Twin, steps};

use super::arguments::{Move, Other, Part, cropped};
use super::sets::{is_set, rule};
use super::{Count, Outcome, Packed, Room, changed, same_size, unchanged, via};
use crate::bitboard::offset_of;

operations! {
    9 => fill_rect,
    10 => crop,
    11 => combine_at,
    12 => paste_masked,
    13 => window,
    14 => shift,
    15 => flip,
    16 => transpose,
    17 => turn,
    32 => positions,
    35 => shift_far,
    38 => shift_rect,
    39 => scale,
}

pub(super) fn pasted(old: &Twin, other: &Twin, at: Move, op: Op) -> Twin {
    old.map(|cell, own| other.get_from(cell, at.back()).map_or(own, |other| rule(op, own, other)))
}

/// Fills with a value, or else inverts.
fn fill_rect(grid: &mut GridMut<'_>, old: &Twin, (part, value): (Part, Option<bool>)) -> Outcome {
    let rect = part.of(old);
    let covers = |(row, col)| rect.rows.contains(&row) && rect.cols.contains(&col);
    let new = old.map(|cell, own| if covers(cell) { value.unwrap_or(!own) } else { own });
    match value {
        Some(value) => grid.fill_rect(rect, value),
        None => grid.invert_rect(rect),
    }
    changed(new)
}

fn crop(grid: &mut GridMut<'_>, old: &Twin, (part, room): (Part, Room)) -> Outcome {
    let rect = part.of(old);
    let new = cropped(old, &rect);
    assert_eq!(grid.count_rect(rect.clone()), new.clone().map(|part| part.cells().len()));
    let (result, fitted) =
        via(grid, room, new.clone().unwrap_or_default(), |grid, out| grid.crop_into(out, rect));
    (result, new.and(fitted))
}

/// All that takes a second grid at an offset.
fn combine_at(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (at, op, outside, other): (Move, Op, Outside, Other),
) -> Outcome {
    let other = other.beside(old);
    let packed = Packed::from_c(&other);
    let meets = |outside| {
        other.cells().iter().any(|&cell| old.get_from(cell, at.forth()).unwrap_or(outside))
    };
    assert_eq!(grid.collides_at(&packed.view(), at.offset(), outside), meets(is_set(outside)));
    grid.combine_at(&packed.view(), at.offset(), op);
    changed(pasted(old, &other, at, op))
}

fn paste_masked(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (at, sprite, mask): (Move, Other, Other),
) -> Outcome {
    let sprite = sprite.beside(old);
    let mask = mask.beside(&sprite);
    let new = old.map(|cell, own| match mask.get_from(cell, at.back()) {
        Some(true) => sprite.get_from(cell, at.back()) == Some(true),
        _ => own,
    });
    let result = grid.paste_masked(
        &Packed::from_c(&sprite).view(),
        &Packed::from_c(&mask).view(),
        at.offset(),
    );
    (result, same_size(&sprite, &mask).map(|()| new))
}

fn window(grid: &mut GridMut<'_>, old: &Twin, (at, op, board): (Move, Op, Bitboard)) -> Outcome {
    let bit = |(row, col): naive::Cell| 1 << (row * 8 + col);
    let board_at = |at| {
        Bitboard(
            all_cells((8, 8)).filter(|&cell| old.get_from(cell, at) == Some(true)).map(bit).sum(),
        )
    };
    let cells = Twin::new((8, 8), |cell| board.0 & bit(cell) != 0);
    assert_eq!(grid.window(at.offset()), board_at(at.forth()));
    assert_eq!(Bitboard::from_grid(grid.view()), same_size(&cells, old).map(|()| board_at((0, 0))));
    grid.combine_window(board, at.offset(), op);
    changed(pasted(old, &cells, at, op))
}

fn shifted(old: &Twin, by: Move, edge: Edge) -> Twin {
    let wrapped =
        |at: usize, by: i128, len: usize| (at as i128 + by).rem_euclid(len as i128) as usize;
    old.map(|cell @ (row, col), _| {
        match_option!(edge, Edge {
            Clip => old.get_from(cell, by.back()).unwrap_or(false),
            Fill => old.get_from(cell, by.back()).unwrap_or(true),
            Wrap => old.has((wrapped(row, by.back().0, old.rows), wrapped(col, by.back().1, old.cols))),
        })
    })
}

fn shift(grid: &mut GridMut<'_>, old: &Twin, (by, edge): (Move, Edge)) -> Outcome {
    grid.shift(by.offset(), edge);
    changed(shifted(old, by, edge))
}

fn shift_rect(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (part, near, far, edge): (Part, Option<Move>, [i8; 2], Edge),
) -> Outcome {
    let (Rect { rows, cols }, by) = (part.of(old), near.unwrap_or(Move::across(old, far)));
    let visible =
        Rect { rows: rows.start..rows.end.min(old.rows), cols: cols.start..cols.end.min(old.cols) };
    let new = shifted(&cropped(old, &visible).unwrap(), by, edge);
    grid.shift_rect(part.of(old), by.offset(), edge);
    changed(old.map(|cell, own| {
        new.get_from(cell, (-(rows.start as i128), -(cols.start as i128))).unwrap_or(own)
    }))
}

fn scale(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(factor), scale, room): (Count, Scale, Room),
) -> Outcome {
    let size = [old.rows, old.cols].map(|side| side.saturating_mul(factor));
    if factor == 0 {
        return (grid.scale_into(&mut Grid::new_in(&mut []), 0, scale), Err(Error::ZeroFactor));
    }
    if scale == Scale::Up && size[0].saturating_mul(size[1]) > 16_000 {
        let refusal = grid.scale_into(&mut Grid::new_in(&mut [0; 400]), factor, scale);
        assert!(matches!(refusal, Err(Error::TooShort { found: 400, .. })));
        return unchanged(old);
    }
    let blocks = (old.rows.div_ceil(factor), old.cols.div_ceil(factor));
    let block = |(row, col): naive::Cell| {
        let (top, left) = (row * factor, col * factor);
        all_cells((factor.min(old.rows - top), factor.min(old.cols - left)))
            .map(move |(row, col)| old.has((top + row, left + col)))
    };
    let new = match_option!(scale, Scale {
        Up => Twin::new(size.into(), |(row, col)| old.has((row / factor, col / factor))),
        DownAny => Twin::new(blocks, |cell| block(cell).any(|is_set| is_set)),
        DownAll => Twin::new(blocks, |cell| block(cell).all(|is_set| is_set)),
    });
    via(grid, room, new, |grid, out| grid.scale_into(out, factor, scale))
}

/// On a long grid, a far shift wraps more cells round than the kernel's buffer holds.
fn shift_far(grid: &mut GridMut<'_>, old: &Twin, (shares, edge): ([i8; 2], Edge)) -> Outcome {
    shift(grid, old, (Move::across(old, shares), edge))
}

fn flip(grid: &mut GridMut<'_>, old: &Twin, flip: Flip) -> Outcome {
    grid.flip(flip);
    changed(old.map(|(row, col), _| match flip {
        Flip::LeftRight => old.has((row, old.cols - 1 - col)),
        Flip::TopBottom => old.has((old.rows - 1 - row, col)),
    }))
}

fn transpose(grid: &mut GridMut<'_>, old: &Twin, room: Room) -> Outcome {
    let new = Twin::new((old.cols, old.rows), |(row, col)| old.has((col, row)));
    via(grid, room, new, |grid, out| grid.transpose_into(out))
}

fn turn(grid: &mut GridMut<'_>, old: &Twin, (turn, room): (Turn, Room)) -> Outcome {
    let new = Twin::new((old.cols, old.rows), |(row, col)| {
        match_option!(turn, Turn {
            Left => old.has((col, old.cols - 1 - row)),
            Right => old.has((old.rows - 1 - col, row)),
        })
    });
    via(grid, room, new, |grid, out| grid.turn_into(out, turn))
}

/// Rectangles, offsets and directions, against arithmetic that cannot overflow.
fn positions(
    _: &mut GridMut<'_>,
    old: &Twin,
    (counts, part, direction): ([Count; 4], Part, Direction),
) -> Outcome {
    let [row, col, height, width] = counts.map(|Count(n)| n);
    let place = |wide: i128| wide.clamp(0, usize::MAX as i128) as usize;
    let range = |start: i128, len: usize| {
        // A range that is cut at the far end keeps a place, so that it is out of bounds.
        let first = place(start).min(usize::MAX - usize::from(len > 0));
        first..place(start + len as i128)
    };
    assert_eq!(
        Rect::new((row, col), (height, width)),
        Rect { rows: range(row as i128, height), cols: range(col as i128, width) }
    );
    for (top, left) in
        [(row as isize, (col as isize).wrapping_neg()), (!row as isize, col as isize)]
    {
        assert_eq!(
            Rect::clipped((top, left), (height, width)),
            Rect { rows: range(top as i128, height), cols: range(left as i128, width) }
        );
    }

    let rect = part.of(old);
    let last = rect.rows.clone().next_back().filter(|_| !rect.cols.is_empty());
    for row in [row, rect.rows.start, rect.rows.end] {
        for col in [col, rect.cols.start, rect.cols.end] {
            assert_eq!(
                rect.contains((row, col)),
                rect.rows.contains(&row) && rect.cols.contains(&col)
            );
        }
    }
    assert_eq!(rect.is_empty(), last.is_none());
    assert_eq!(rect.pages(), last.map_or(0..0, |last| rect.rows.start / 8..last / 8 + 1));

    let signed = |n: usize| isize::try_from(n).unwrap_or(isize::MAX);
    assert_eq!(to_offset((row, col)), (signed(row), signed(col)));

    let wide = |(down, right): gridbits::Offset| (down as i128, right as i128);
    let (down, right) = offset_of(direction);
    assert_eq!(
        (wide(direction.offset()), wide(direction.opposite().offset())),
        ((down, right), (-down, -right))
    );
    let moved = |at: usize, by: i128| usize::try_from(at as i128 + by).ok();
    assert_eq!(direction.step((row, col)), moved(row, down).zip(moved(col, right)));
    for (neighbours, diagonals) in [(Neighbours::Four, false), (Neighbours::Eight, true)] {
        let offsets: Vec<_> = neighbours.directions().iter().copied().map(offset_of).collect();
        assert!(
            offsets.len() == steps(diagonals).count()
                && steps(diagonals).all(|step| offsets.contains(&step))
        );
    }
    unchanged(old)
}
