//! Reading PBM and PGM files, for the examples `display` and `blobs`.

use std::{error::Error, ffi::OsStr, fs};

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, ImageDecoder};

pub struct Image {
    pub rows: usize,
    pub cols: usize,
    /// The sample for white. Black is 0.
    pub white: u32,
    pub samples: Vec<u32>,
}

/// Reads a file of this `kind`, which is "PBM" or "PGM".
pub fn read(path: &OsStr, kind: &str) -> Result<Image, String> {
    let file = fs::read(path).map_err(|error| format!("{path:?}: {error}"))?;
    decode(&file, kind).map_err(|error| format!("{path:?}: {error}"))
}

/// Drops what an editor adds to a text file and the decoder refuses: a byte-order mark, and comments
/// after the header.
fn tidy(file: &[u8]) -> Vec<u8> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    if !matches!(file, [b'P', b'1' | b'2', ..]) {
        return file.to_vec();
    }
    let lines = file.split(|byte| b"\r\n".contains(byte));
    let uncommented = lines.filter_map(|line| line.split(|&byte| byte == b'#').next());
    uncommented.collect::<Vec<_>>().join(&b'\n')
}

fn decode(file: &[u8], kind: &str) -> Result<Image, Box<dyn Error>> {
    let file = tidy(file);
    let mut file = file.as_slice();
    let bytes = file.len() as u64;
    let (("PBM", [b'P', b'1' | b'4', ..]) | ("PGM", [b'P', b'2' | b'5', ..])) = (kind, file) else {
        Err(format!("it does not start as a {kind} file does"))?
    };
    let decoder = PnmDecoder::new(&mut file)?;
    let ((cols, rows), white) = (decoder.dimensions(), decoder.header().maximal_sample());
    if !(1..=8 * bytes).contains(&(u64::from(rows) * u64::from(cols))) {
        Err(format!("it does not hold the {cols} x {rows} pixels that its header declares"))?;
    }
    // The decoder stretches the samples to the full range. A table of that gives back the file's own.
    let (full, to_16_bits) = if white < 256 { (255.0, 257) } else { (65_535.0, 1) };
    let stretch = |sample| (sample as f32 * (full / white as f32)).round() as u16 * to_16_bits;
    let table: Vec<u16> = (0..=white).map(stretch).collect();
    let stretched = DynamicImage::from_decoder(decoder)?.into_luma16();
    if !file.trim_ascii().is_empty() {
        Err(format!("it holds more than the {cols} x {rows} pixels that its header declares"))?;
    }
    let samples = stretched.iter().map(|sample| table.partition_point(|less| less < sample) as u32);
    Ok(Image { rows: rows as usize, cols: cols as usize, white, samples: samples.collect() })
}

#[test]
fn samples_keep_their_units() {
    for white in [1, 100, 255, 256, 4095, 65_534] {
        let samples: Vec<u32> = (0..=white).collect();
        let text: String = samples.iter().map(|sample| format!("{sample} ")).collect();
        let file = format!("P2 # a comment\n{} 1 {white}\n{text}", white + 1);
        assert_eq!(decode(file.as_bytes(), "PGM").unwrap().samples, samples);
    }
    assert_eq!(decode(b"P5 1 1 999 \x01\x02", "PGM").unwrap().samples, [258]);
    for bad in [&b"P5 1 1 9 a"[..], b"P4 9 2 abc", b"P4 0 2 ", b"P4 99999 99999 a"] {
        assert!(decode(bad, "PBM").is_err());
    }
}

#[test]
fn a_file_from_an_editor_is_read_or_refused() {
    let saved = "\u{feff}P1\r\n2 1 # the size\r\n# the pixels\r\n10\r\n";
    assert_eq!(decode(saved.as_bytes(), "PBM").unwrap().samples, [0, 1]);
    // The second would take the line feed for its pixels.
    for too_long in [&b"P1 2 1 1 0 1"[..], b"P4\r\n8 1\r\n\xF0"] {
        assert!(decode(too_long, "PBM").is_err());
    }
}
