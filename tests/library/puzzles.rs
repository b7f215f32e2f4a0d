//! The mistakes that published solutions make, and the promises of streams, readers and writers.

use gridbits::puzzles::wolves::Around;
use gridbits::puzzles::{Output, SolveError, Stream, bomberman, rook, wolves};
use gridbits::text::{Event, Expected, Reader, Writer};
use gridbits::{Bitboard, Error, Grid, Square};

use crate::{Picture, picture};

fn attacks(king: (usize, usize), rooks: &[(usize, usize)], others: &[(usize, usize)]) -> bool {
    let square = |&(row, col): &(usize, usize)| Square::new(row, col).unwrap();
    let board = |squares: &[_]| squares.iter().map(square).collect::<Bitboard>();
    rook::attacks(square(&king), board(rooks), board(others))
}

fn play(bombs: &str, seconds: u64) -> Picture {
    let mut bombs = picture(&[bombs]);
    bomberman::play(&mut bombs, seconds, &mut Picture::new()).unwrap();
    bombs
}

#[test]
fn a_missing_second_rook_is_not_in_the_corner() {
    assert!(!attacks((0, 3), &[(7, 7)], &[]));
}

#[test]
fn a_blocked_rook_does_not_hide_the_other() {
    assert!(attacks((1, 3), &[(1, 1), (1, 7)], &[(1, 5)]));
}

#[test]
fn a_rook_reaches_seven_squares() {
    assert!(attacks((3, 0), &[(3, 7)], &[]));
}

#[test]
fn second_five_is_not_the_start_again() {
    assert_eq!(play("#.#", 5), picture(&["###"]));
}

#[test]
fn a_bomb_does_not_erase_one_that_is_due() {
    assert_eq!(play("##..", 3), picture(&["...#"]));
}

#[test]
fn a_wolf_on_a_sheep_cannot_be_fenced_off() {
    let both = picture(&["#."]);
    assert_eq!(wolves::fence_into(&both, &both, &mut Picture::new()), Ok(false));
}

#[test]
fn a_board_is_drawn() {
    let empty_rows = "\n........".repeat(6);
    let drawn = format!("Bitboard(0x8000000000000006)\n.##.....{empty_rows}\n.......#");
    assert_eq!(format!("{:?}", Bitboard(1 << 63 | 6)), drawn);
}

#[test]
fn squares_have_their_chess_names() {
    let names = Bitboard(1 << 63 | 1 << 26 | 1).squares().map(|square| square.to_string());
    assert_eq!(names.collect::<Vec<_>>(), ["a8", "c5", "h1"]);
}

#[test]
fn a_stream_hands_on_each_row_as_soon_as_it_is_known() {
    let mut words = [0; Stream::words_for(3)];
    let mut stream = Stream::wolves(&mut words, Around::Wolves);
    let answers = ["3 3\n", "...\n", ".W.\n", ".S.\n"].map(|line| {
        let mut text = Vec::new();
        stream.push(line.as_bytes(), |output: Output| text.extend(output.as_bytes())).unwrap();
        String::from_utf8(text).unwrap()
    });
    assert_eq!(answers, ["", "", ".D.\n", "DWD\n.S.\n0\n"]);
}

#[test]
fn a_stream_reports_the_errors_of_its_reader_and_writer() {
    struct Broken;
    impl embedded_io::ErrorType for Broken {
        type Error = embedded_io::ErrorKind;
    }
    impl embedded_io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> Result<usize, Self::Error> {
            Err(embedded_io::ErrorKind::TimedOut)
        }
    }
    let mut words = [0; Stream::words_for(1)];
    let mut stream = Stream::bomberman(&mut words);
    let error = stream.solve(Broken, &mut [0; 9][..]).unwrap_err();
    assert_eq!(error, SolveError::Read(embedded_io::ErrorKind::TimedOut));
    assert!(error.to_string().starts_with("cannot read: "));
    let error = stream.solve(&b"1 1 1\nO\n"[..], &mut [0; 1][..]).unwrap_err();
    assert_eq!(error, SolveError::Write(embedded_io::SliceWriteError::Full));
    assert!(error.to_string().starts_with("cannot write: "));
}

#[test]
fn a_header_is_announced_before_the_layers_take_its_size() {
    let mut layers = [picture(&["#"])];
    let event = Reader::new(bomberman::FORMAT).push(&mut &b"\n900\n800 7\n."[..], &mut layers);
    let Ok(Some(Event::Header { header, line })) = event else { panic!("{event:?}") };
    assert_eq!((header.rows, header.cols, header.seconds, line), (900, 800, 7, 3));
    assert_eq!(layers[0], picture(&["#"]));
}

#[test]
fn layers_of_other_sizes_that_are_swapped_in_midway_are_refused() {
    let (mut reader, mut text) = (Reader::new(wolves::FORMAT), &b"2 4\n...."[..]);
    let mut layers = [const { Picture::new() }; 3];
    while reader.push(&mut text, &mut layers).unwrap().is_some() {}
    let (narrow, wide) = (picture(&["#.", "#."]), picture(&["#..", "#.."]));
    for others in [[&wide, &wide, &narrow], [&wide, &narrow, &wide]] {
        let mut swapped = others.map(Picture::clone);
        let error = reader.clone().push(&mut &b"\nDDDD\n"[..], &mut swapped).unwrap_err();
        assert_eq!(error.expected, Expected::Size { rows: 2, cols: 4 });
    }
}

#[test]
fn layers_that_keep_their_size_take_only_a_puzzle_of_that_size() {
    let read = |layers: &mut [Grid![2, 3]; 3], mut text: &[u8]| {
        let mut reader = Reader::new(wolves::FORMAT);
        while reader.push(&mut text, layers)?.is_some() {}
        reader.finish(layers)
    };
    let mut layers = Default::default();
    let other_sizes: [(&[u8], _); 3] =
        [(b"1 3\nW.S", "1x3"), (b"2 4\nW..S\n....", "2x4"), (b"3 2\nW.\n..\n.S", "3x2")];
    for (text, size) in other_sizes {
        read(&mut layers, b"2 3\nW.S\n.D.").unwrap();
        assert_eq!(
            layers,
            [["#..", "..."], ["..#", "..."], ["...", ".#."]].map(|rows| picture(&rows))
        );

        let message = read(&mut layers, text).unwrap_err().to_string();
        assert_eq!(
            message,
            format!("1:1: found a layer of another size where the puzzle needs {size}")
        );
        assert!(layers.iter().all(|layer| layer.count() == 0));
    }
    read(&mut layers, b"2 3\nW.S\n.x.").unwrap_err();
    assert!(layers.iter().all(|layer| layer.count() == 0), "a half-read puzzle is left");
}

#[test]
fn the_puzzles_refuse_a_grid_that_keeps_another_size() {
    let mut too_wide = <Grid![1, 5]>::new();
    let error = wolves::fence_into(&picture(&["#..."]), &picture(&["...#"]), &mut too_wide);
    assert!(matches!(error, Err(Error::SizeMismatch { .. })));
    for seconds in 0..=5 {
        let mut bombs = picture(&["##.."]);
        let error = bomberman::play(&mut bombs, seconds, &mut too_wide);
        assert!(matches!(error, Err(Error::SizeMismatch { .. })));
        assert_eq!(bombs, picture(&["##.."]));
    }
}

#[test]
fn a_writer_shows_the_last_layer_and_wants_one_size() {
    let layers = [picture(&[".#.#.#.#"]), picture(&["..##..##"]), picture(&["....####"])];
    let mut writer = Writer::new(wolves::FORMAT, &layers).unwrap();
    assert_eq!(writer.clone().fill(&mut [0; 9]), b".WSSDDDD\n");
    assert_eq!(writer.fill(&mut [0; 99]), b".WSSDDDD\n");

    let layers = [picture(&["."]), picture(&["."]), picture(&[".."])];
    let error = Writer::new(wolves::FORMAT, &layers).unwrap_err();
    assert_eq!(error, Error::SizeMismatch { found: (1, 2), expected: (1, 1) });
}
