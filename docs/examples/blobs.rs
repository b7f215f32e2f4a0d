//! A sensor's blobs: threshold an image, clean it, fill its holes, and measure what is left.
//!
//!     cargo run --release --example blobs -- IMAGE.pgm THRESHOLD LEAST [BACKGROUND.pgm]
//!
//! Each blob gets a line: `COUNT TOP LEFT ROWS COLS CENTRE_ROW CENTRE_COL`. With no arguments, it
//! draws the blobs of an image of its own.

mod netpbm;

use std::io::{self, Write};
use std::{env, error::Error, ffi::OsString, process::ExitCode};

use gridbits::Neighbours::Eight;
use gridbits::{Grid, GridMut, Mean, Rect, Region, scratch, words_for};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Sets the cells that are `threshold` or more above the background, less the noise.
fn warmer(hot: &mut GridMut, [image, background]: [&[u32]; 2], threshold: u32) -> Result<()> {
    let (rows, cols) = hot.shape();
    let scratch = &mut vec![0; scratch::close(rows, cols, 1)];
    hot.fill_with(|(row, col)| {
        image[row * cols + col] >= background[row * cols + col] + threshold
    })?;
    hot.open(1, Eight, &mut Grid::new_in(scratch))?;
    Ok(hot.close(1, Eight, scratch)?)
}

/// Leaves in `hot` the blobs of at least `least` cells, and describes them.
fn blobs(hot: &mut GridMut, least: usize) -> Result<String> {
    let scratch = &mut vec![0; scratch::regions(hot.rows(), hot.cols())];
    hot.fill_holes(Eight, scratch)?;
    hot.retain_regions(Eight, scratch, |region| region.count >= least)?;
    Ok(hot.regions(Eight, scratch)?.with_centroids().map(describe).collect())
}

fn describe((region, (row, col)): (Region, (Mean, Mean))) -> String {
    let (count, Rect { rows, cols }) = (region.count, region.bounds);
    // A `Mean` can print itself with no floating point. These round a tie as other tools do.
    let [row, col] = [row, col].map(|mean| mean.sum as f64 / f64::from(mean.count));
    format!(
        "{count} {} {} {} {} {row:.2} {col:.2}\n",
        rows.start,
        cols.start,
        rows.len(),
        cols.len()
    )
}

/// Each digit is a sample: a ring, a speck and a bar.
const IMAGE: [&str; 6] = [
    "0010000100000000",
    "0178820000090010",
    "0811910000000000",
    "0920810000267760",
    "0287800001788910",
    "0011000000100000",
];

fn draw() -> Result<String> {
    let mut words = [0; words_for(6, 16)];
    let mut hot = Grid::from_words_mut(&mut words, 6, 16)?;
    hot.import_samples(IMAGE.concat().as_bytes(), 16, |sample| sample >= b'5')?;
    let found = blobs(&mut hot, 2)?;
    Ok(format!("{hot}\n{found}"))
}

fn answer(
    [path, threshold, least]: [&OsString; 3],
    background: Option<&OsString>,
) -> Result<String> {
    let netpbm::Image { rows, cols, white, samples } = netpbm::read(path, "PGM")?;
    let threshold = threshold.to_string_lossy().parse().ok().filter(|&number| number <= white);
    let threshold = threshold.ok_or(format!("THRESHOLD must be from 0 to {white} for {path:?}"))?;
    let least = least.to_string_lossy().parse().or(Err("LEAST must be a number of cells"))?;

    let words = &mut vec![0; words_for(rows, cols)];
    let hot = &mut Grid::from_words_mut(words, rows, cols)?;
    match background.map(|path| netpbm::read(path, "PGM")).transpose()? {
        None => hot.import_samples(&samples, cols, |sample| sample >= threshold)?,
        Some(other) if (other.rows, other.cols, other.white) == (rows, cols, white) => {
            warmer(hot, [&samples, &other.samples], threshold)?
        }
        Some(_) => Err(format!("the background must be {cols} x {rows}, with samples to {white}"))?,
    }
    blobs(hot, least)
}

fn run() -> Result<()> {
    let text = match &env::args_os().collect::<Vec<_>>()[..] {
        [_] => draw()?,
        [_, path, threshold, least, background @ ..] if background.len() < 2 => {
            answer([path, threshold, least], background.first())?
        }
        _ => Err("expected no arguments, or IMAGE.pgm THRESHOLD LEAST [BACKGROUND.pgm]")?,
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("blobs: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn the_ring_is_filled_and_the_speck_is_dropped() {
    assert!(draw().unwrap().ends_with(".\n14 1 1 4 4 2.50 2.71\n8 3 10 2 5 3.50 12.00\n"));
}

#[test]
fn a_warm_background_and_a_lone_sample_are_no_blobs() {
    let mut words = [0; 2];
    let hot = &mut Grid::from_words_mut(&mut words, 2, 7).unwrap();
    let background = [1, 1, 1, 1, 1, 900, 900].repeat(2);
    warmer(hot, [&[6, 6, 1, 9, 1, 904, 904].repeat(2), &background], 5).unwrap();
    assert_eq!(blobs(hot, 1).unwrap(), "4 0 0 2 2 0.50 0.50\n");
}
