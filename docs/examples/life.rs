//! Conway's Life on a display buffer whose edges wrap, 32 cells at a time.

use gridbits::{BitOrder, Edge, Error, Grid, Neighbours, Op, picture};

const ROWS: usize = 8;
const COLS: usize = 40;

type Screen = Grid![ROWS, COLS];

fn step(alive: &mut Screen) -> Result<(), Error> {
    // Each cell's count of neighbours, in binary. Eight wraps round to 0, and both mean death.
    let mut digits = [Screen::new(); 3];
    for direction in Neighbours::Eight.directions() {
        let mut carry = *alive;
        carry.shift(direction.offset(), Edge::Wrap);
        for digit in &mut digits {
            digit.combine(&carry, Op::Xor)?;
            carry.combine(digit, Op::Difference)?;
        }
    }
    // Three neighbours, or two and a life already.
    let [ones, twos, fours] = &digits;
    alive.combine(ones, Op::Union)?;
    alive.combine(twos, Op::Intersection)?;
    alive.combine(fours, Op::Difference)
}

fn glider() -> Screen {
    let mut screen = Screen::new();
    screen.combine_at(&picture![".#.", "..#", "###"], (4, 36), Op::Copy);
    screen
}

fn main() -> Result<(), Error> {
    let mut screen = glider();
    (0..8).try_for_each(|_| step(&mut screen))?;

    let mut frame = [0; ROWS * COLS / 8];
    screen.export_bytes(&mut frame, COLS / 8, BitOrder::MsbFirst)?;
    println!("{screen:?}\nto the display: {frame:02x?}");
    Ok(())
}

#[test]
fn a_glider_moves_a_cell_in_four_steps_and_wraps() {
    let (mut screen, mut expected) = (glider(), glider());
    for _ in 0..COLS {
        (0..4).for_each(|_| step(&mut screen).unwrap());
        expected.shift((1, 1), Edge::Wrap);
        assert_eq!(screen, expected);
    }
}
