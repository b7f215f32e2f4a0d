//! Falling blocks on an SSD1306, with a score, and a flush of only what changed.
//!
//!     cargo run --release --example blocks -- [KEYS]
//!
//! `KEYS` has a letter for each frame: `l` and `r` move the piece, `t` turns it, and `d` lowers it a row.
//! With none, it presses keys of its own. It prints what the display shows at the end.
//!
//! `game` and `panel` are the firmware. On a board, give `Panel::new` its I²C or SPI interface.

mod controller;
mod game;
mod panel;

use std::cell::RefCell;
use std::io::{self, Write};
use std::{env, process::ExitCode};

use controller::{Bus, Controller};
use game::{Game, Key, Screen};
use panel::{Fault, Panel};

/// Plays a frame for each key, and shows each to `watch` once the controller has been sent it.
fn play(keys: &[Key], mut watch: impl FnMut(&Screen, &Controller)) -> Result<Controller, Fault> {
    let controller = RefCell::new(Controller::new());
    let mut panel = Panel::new(Bus(&controller))?;
    let mut game = Game::new(1);
    let mut frame = Screen::new();
    game.draw(&mut frame).map_err(Fault::Grid)?;
    panel.flush(&frame)?;
    for key in keys {
        game.press(*key).map_err(Fault::Grid)?;
        game.draw(&mut frame).map_err(Fault::Grid)?;
        panel.flush(&frame)?;
        watch(&frame, &controller.borrow());
    }
    Ok(controller.into_inner())
}

fn keys(letters: &str) -> Result<Vec<Key>, String> {
    let key = |letter: char| match letter.to_ascii_lowercase() {
        'l' => Ok(Key::Left),
        'r' => Ok(Key::Right),
        't' => Ok(Key::Turn),
        'd' => Ok(Key::Down),
        _ => Err(format!("{letter:?} is no key: expected l, r, t or d")),
    };
    letters.chars().filter(|letter| !letter.is_whitespace()).map(key).collect()
}

/// Steers a few pieces, and lowers each until it settles.
fn own_letters() -> String {
    let pieces = [
        ("lll", 22),
        ("", 23),
        ("rrrr", 22),
        ("l", 23),
        ("tt", 22),
        ("rrrr", 22),
        ("ttllll", 22),
        ("ttll", 22),
    ];
    pieces.map(|(steering, rows)| steering.to_owned() + &"d".repeat(rows)).concat() + "dddddddd"
}

fn glass(controller: &Controller) -> Result<Screen, gridbits::Error> {
    let mut glass = Screen::new();
    glass.import_pages(&controller.memory)?;
    Ok(glass)
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let given: String =
        env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    let keys = keys(&if given.is_empty() { own_letters() } else { given })?;
    let controller = play(&keys, |_, _| {}).map_err(|fault| format!("{fault:?}"))?;
    let frames = keys.len() + 1;
    let whole = frames * controller.memory.len();
    let mut out = io::stdout().lock();
    writeln!(out, "{}", glass(&controller)?)?;
    Ok(writeln!(out, "{frames} frames took {} bytes of pixels, not {whole}.", controller.received)?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("blocks: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn after_any_keys_the_glass_shows_the_frame() {
    let mut random = fastrand::Rng::with_seed(1);
    let choices = [Key::Left, Key::Right, Key::Turn, Key::Down, Key::Down];
    let keys: Vec<Key> = (0..1500).map(|_| choices[random.usize(..choices.len())]).collect();
    play(&keys, |frame, controller| assert_eq!(glass(controller).unwrap(), *frame)).unwrap();
}

#[test]
fn only_what_changed_is_sent() {
    let mut totals = Vec::new();
    play(&keys("lr ddd d").unwrap(), |_, controller| totals.push(controller.received)).unwrap();
    // Above the well, a move shows nothing. Then a piece is at most 12 columns of two pages.
    assert_eq!(totals[..2], [1024, 1024]);
    assert!((1..=24).contains(&(totals[5] - totals[4])));
}
