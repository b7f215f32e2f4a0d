//! The rules, and the picture. Nothing here needs `std` or a heap.

use core::fmt::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use gridbits::{Edge, Error, Grid, Offset, Op, Outside, Rect, Scale, Turn, sized_picture};

/// The well's first rows are not shown. A piece starts there, and has room there to turn.
const HIDDEN_ROWS: usize = 4;
const SHOWN_ROWS: usize = 20;
const COLS: usize = 10;
/// The side of a block, in pixels.
const BLOCK: usize = 3;

pub type Screen = Grid![64, 128];
type Well = Grid![HIDDEN_ROWS + SHOWN_ROWS, COLS];
type Piece = Grid![4, 4];

const PIECES: [Piece; 7] = [
    sized_picture!["....", "####", "....", "...."],
    sized_picture!["....", "#...", "###.", "...."],
    sized_picture!["....", "..#.", "###.", "...."],
    sized_picture!["....", ".##.", ".##.", "...."],
    sized_picture!["....", ".##.", "##..", "...."],
    sized_picture!["....", ".#..", "###.", "...."],
    sized_picture!["....", "##..", ".##.", "...."],
];
const START: Offset = (0, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Turn,
    /// One row down, as a timer would also press it. A piece that cannot fall settles.
    Down,
}

#[derive(Clone)]
pub struct Game {
    well: Well,
    piece: Piece,
    at: Offset,
    random: u16,
    /// The rows that have been cleared.
    score: u16,
}

impl Game {
    pub fn new(seed: u16) -> Self {
        let mut game =
            Self { well: Well::new(), piece: Piece::new(), at: START, random: seed, score: 0 };
        game.take_next_piece();
        game
    }

    /// The game ends when a piece settles above the part of the well that is shown.
    pub fn is_over(&self) -> bool {
        self.well.bounds().is_some_and(|settled| settled.rows.start < HIDDEN_ROWS)
    }

    pub fn press(&mut self, key: Key) -> Result<(), Error> {
        if self.is_over() {
            return Ok(());
        }
        let (row, col) = self.at;
        let mut piece = self.piece;
        let mut at = self.at;
        match key {
            Key::Left => at = (row, col - 1),
            Key::Right => at = (row, col + 1),
            Key::Down => at = (row + 1, col),
            Key::Turn => self.piece.turn_into(&mut piece, Turn::Right)?,
        }
        if !self.well.collides_at(&piece, at, Outside::Set) {
            self.piece = piece;
            self.at = at;
        } else if key == Key::Down {
            self.well.combine_at(&self.piece, self.at, Op::Union);
            self.clear_full_rows()?;
            self.take_next_piece();
        }
        Ok(())
    }

    fn clear_full_rows(&mut self) -> Result<(), Error> {
        for row in 0..self.well.rows() {
            if self.well.count_rect(Rect::new((row, 0), (1, COLS)))? == COLS {
                let down_to_here = Rect::new((0, 0), (row + 1, COLS));
                self.well.shift_rect(down_to_here, (1, 0), Edge::Clip);
                self.score = self.score.saturating_add(1);
            }
        }
        Ok(())
    }

    fn take_next_piece(&mut self) {
        self.random = self.random.wrapping_mul(25_173).wrapping_add(13_849);
        self.piece = PIECES[usize::from(self.random >> 8) % PIECES.len()];
        self.at = START;
    }

    /// Draws the whole frame again. Finding what changed is the panel's job.
    pub fn draw(&self, screen: &mut Screen) -> Result<(), Error> {
        let (row, col) = self.at;
        let mut shown = <Grid![SHOWN_ROWS, COLS]>::new();
        self.well.crop_into(&mut shown, Rect::new((HIDDEN_ROWS, 0), (SHOWN_ROWS, COLS)))?;
        shown.combine_at(&self.piece, (row - HIDDEN_ROWS as isize, col), Op::Union);
        let mut blocks = <Grid![SHOWN_ROWS * BLOCK, COLS * BLOCK]>::new();
        shown.scale_into(&mut blocks, BLOCK, Scale::Up)?;

        // The blocks cover all of a filled box but its sides and its floor.
        screen.fill(false);
        screen.fill_rect(Rect::new((1, 1), (blocks.rows() + 1, blocks.cols() + 2)), true);
        screen.combine_at(&blocks, (1, 2), Op::Copy);

        let mut label = heapless::String::<24>::new();
        let ending = if self.is_over() { "\nGAME OVER" } else { "" };
        // The longest label has 20 bytes, so it fits.
        _ = write!(label, "ROWS {}{ending}", self.score);
        let style = MonoTextStyle::new(&FONT_6X10, BinaryColor::On);
        Text::new(&label, Point::new(48, 12), style).draw(screen)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use gridbits::picture;

    use super::*;

    /// A game whose piece is the bar, above a well whose last rows are `settled`.
    fn bar_above(settled: gridbits::GridRef) -> Game {
        let mut game = Game { piece: PIECES[0], ..Game::new(1) };
        let top = game.well.rows() - settled.rows();
        game.well.combine_at(&settled, (top as isize, 0), Op::Copy);
        game
    }

    fn press(game: &mut Game, key: Key, times: usize) {
        (0..times).for_each(|_| game.press(key).unwrap());
    }

    #[test]
    fn a_piece_turns_above_the_well_and_stops_at_the_wall() {
        let mut game = bar_above(picture![".........."]);
        press(&mut game, Key::Turn, 1);
        assert_eq!(game.piece, picture!["..#.", "..#.", "..#.", "..#."]);
        press(&mut game, Key::Left, 9);
        assert_eq!(game.at, (0, -2));
        // Lying down, it would reach through the wall.
        press(&mut game, Key::Turn, 1);
        assert_eq!(game.piece.bounds(), Some(Rect { rows: 0..4, cols: 2..3 }));
    }

    #[test]
    fn full_rows_go_even_if_they_are_apart() {
        let mut game = bar_above(picture!["#####.####", "#.###.####", "#####.####",]);
        press(&mut game, Key::Turn, 1);
        press(&mut game, Key::Down, 21);
        let left = picture![".....#....", "#.########",];
        assert_eq!((game.score, game.well), (2, bar_above(left).well));
    }

    #[test]
    fn pieces_that_pile_up_end_the_game() {
        let mut game = Game::new(7);
        press(&mut game, Key::Down, 400);
        let last = game.well;
        assert!(game.is_over());
        press(&mut game, Key::Down, 10);
        assert_eq!(game.well, last);
    }
}
