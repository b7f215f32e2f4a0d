//! A display: what it must be sent to get from one frame to the next.
//!
//!     cargo run --release --example display -- [--spans | --epaper] OLD.pbm NEW.pbm
//!
//! It prints `same`, or what the functions below describe, with the bytes in hexadecimal. With no
//! arguments, it draws a frame of its own.

mod netpbm;

use std::io::{self, Write};
use std::{env, error::Error, ffi::OsStr, process::ExitCode};

use gridbits::{BitOrder, Bitboard, Grid, GridMut, GridRef, Op, Rect, picture, words_for};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// For an SSD1306: `FIRST_PAGE LAST_PAGE FIRST_COL LAST_COL`, and then that window's pages.
fn window(old: GridRef, new: GridRef) -> Result<String> {
    let Some(changed) = old.diff_bounds(&new)? else { return Ok("same\n".into()) };
    let (pages, cols) = (changed.pages(), changed.cols);
    let mut text = format!("{} {} {} {}\n", pages.start, pages.end - 1, cols.start, cols.end - 1);
    let buffer = &mut vec![0; cols.len()];
    for page in pages {
        text += &hex(new.export_page(page, cols.clone(), buffer)?);
    }
    Ok(text)
}

/// For scattered changes: `PAGE FIRST_COL BYTES`, for each page that differs.
fn spans(old: GridRef, new: GridRef) -> Result<String> {
    let (mut text, buffer) = (String::new(), &mut vec![0; new.cols()]);
    for page in 0..new.rows().div_ceil(8) {
        if let Some(cols) = old.diff_span(&new, page)? {
            text += &format!(
                "{page} {} {}",
                cols.start,
                hex(new.export_page(page, cols.clone(), buffer)?)
            );
        }
    }
    Ok(if text.is_empty() { "same\n".into() } else { text })
}

/// For e-paper: `FIRST_ROW LAST_ROW FIRST_BYTE LAST_BYTE`, and then that window's rows.
fn epaper(old: GridRef, new: GridRef) -> Result<String> {
    let Some(changed) = old.diff_bounds(&new)? else { return Ok("same\n".into()) };
    let Rect { rows, cols } = changed.whole_bytes();
    let mut text =
        format!("{} {} {} {}\n", rows.start, rows.end - 1, cols.start / 8, cols.end / 8 - 1);
    let (line, stride) = (&mut vec![0; cols.len() / 8], cols.len() / 8);
    for row in rows {
        let rect = Rect { rows: row..row + 1, cols: cols.clone() };
        new.export_rect(rect, line, stride, BitOrder::MsbFirst)?;
        text += &hex(line);
    }
    Ok(text)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]).collect()
}

const BALL: GridRef = picture![".##.", "#..#", "#..#", ".##."];
const BALL_MASK: GridRef = picture![".##.", "####", "####", ".##."];
const SEVEN: Bitboard =
    Bitboard::from_rows([0xF8, 0x08, 0x10, 0x20, 0x20, 0, 0, 0], BitOrder::MsbFirst);

/// Draws a score and a wall, and then a ball in front of the wall.
fn draw() -> Result<String> {
    let mut old = <Grid![12, 24]>::new();
    old.combine_window(SEVEN, (1, 1), Op::Union);
    old.fill_rect(Rect { rows: 8..12, cols: 0..24 }, true);
    let mut new = old;
    new.paste_masked(&BALL, &BALL_MASK, (6, 13))?;
    Ok(format!("{new}\n{}", window(old.view(), new.view())?))
}

fn read_frame<'a>(path: &OsStr, words: &'a mut Vec<u32>) -> Result<GridMut<'a>> {
    let image = netpbm::read(path, "PBM")?;
    words.resize(words_for(image.rows, image.cols), 0);
    let mut frame = Grid::from_words_mut(words, image.rows, image.cols)?;
    frame.import_samples(&image.samples, image.cols, |sample| sample != image.white)?;
    Ok(frame)
}

fn run() -> Result<()> {
    let args: Vec<_> = env::args_os().collect();
    let (update, old, new): (fn(GridRef, GridRef) -> _, _, _) = match &args[..] {
        [_] => return Ok(io::stdout().write_all(draw()?.as_bytes())?),
        [_, old, new] => (window, old, new),
        [_, option, old, new] if option == "--spans" => (spans, old, new),
        [_, option, old, new] if option == "--epaper" => (epaper, old, new),
        _ => Err("expected no arguments, or [--spans | --epaper] OLD.pbm NEW.pbm")?,
    };
    let text = update(read_frame(old, &mut vec![])?.view(), read_frame(new, &mut vec![])?.view())?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("display: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn only_the_balls_window_is_sent() {
    assert!(draw().unwrap().ends_with("\n0 1 13 16\n80404080\n0f0e0e0f\n"));
    for update in [window, spans, epaper] {
        assert_eq!(update(BALL, BALL).unwrap(), "same\n");
        assert!(update(BALL, picture!["#"]).is_err());
    }
}

#[test]
fn changes_in_opposite_corners_are_two_bytes_and_a_last_byte_need_not_be_full() {
    let old = <Grid![16, 122]>::new();
    let mut new = old;
    new.set((15, 121), true).unwrap();
    assert_eq!(epaper(old.view(), new.view()).unwrap(), "15 15 15 15\n40\n");
    new.set((0, 0), true).unwrap();
    assert_eq!(spans(old.view(), new.view()).unwrap(), "0 0 01\n1 121 80\n");
}
