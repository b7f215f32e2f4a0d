//! The judge tools.

pub mod args;
mod check;
mod child;
mod family;
mod referee;
mod report;
mod signals;
mod stress;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use args::{GenArgs, ValidateArgs};
pub use check::{FAILED, run as check};
use gridbits::judge::{self, Generator, Sheet};
pub use stress::run as stress;

use crate::failure::{Failure, say};
use crate::input::Input;
use crate::load::sheet_words;
use crate::output::{self, BUFFER};
use crate::solve::what_to_type;

pub fn validate(args: &ValidateArgs) -> Result<(), Failure> {
    let (mut input, mut text) = (Input::open(args.file.as_deref())?, Vec::new());
    input.prompt(what_to_type(args.puzzle));
    input.raw_pieces(|piece| Ok(text.write_all(piece)?))?;
    let verdict = judge::validate(&text, &mut Sheet::new(args.puzzle, &mut sheet_words()));
    verdict.map_err(|invalid| Failure::in_file(&input.name, invalid))
}

pub fn generate(args: &GenArgs) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = random_seed();
        say(format_args!("seed {seed}"));
        seed
    });
    let mut words = sheet_words();
    let sheet = &mut Sheet::new(args.puzzle, &mut words);
    Generator::new(seed).any(sheet, args.size)?;
    print_puzzle(sheet)
}

fn print_puzzle(sheet: &Sheet<'_>) -> Result<(), Failure> {
    let out = &mut output::stdout()?;
    output::write(out, |sink| sheet.write(&mut vec![0; BUFFER], sink))?;
    Ok(out.flush()?)
}

/// Short enough to type.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
