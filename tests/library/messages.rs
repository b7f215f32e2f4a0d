//! What errors say.

use gridbits::puzzles::Stream;
use gridbits::puzzles::wolves::Around;

fn assert_refusals(new: fn(&mut [u32]) -> Stream<'_>, refusals: &[(&[u8], &str)]) {
    for (text, message) in refusals {
        let words = &mut [0; Stream::words_for(32)];
        let mut stream = new(words);
        let error = stream.push(text, |_| {}).and_then(|()| stream.finish(|_| {})).unwrap_err();
        assert_eq!(error.to_string(), *message);
    }
}

#[test]
#[rustfmt::skip]
fn of_headers() {
    assert_refusals(|words| Stream::bomberman(words), &[
        (b"", "1:1: found the end of the input where a puzzle belongs"),
        (b"..O\n", "1:1: found '.' where the header's number of rows belongs"),
        (b"1 -3 1\n", "1:3: found '-' where the header's number of columns belongs"),
        (b"1 3\nO.O\n", "2:1: found the letter 'O' where the header's number of seconds belongs"),
        (b"1\n", "2:1: found the end of the input where the header's number of columns belongs"),
        (b"1 3 5 7\n", "1:7: found the digit '7' where the header's line should end"),
        (b"1 00 5\n", "1:3: found 0, which is too small, where the header's number of columns belongs"),
        (b"1 1 18446744073709551616\n", "1:5: found too large a number where the header's number of seconds belongs"),
        (b"1 1 1\n.\n1. 1 1\n", "3:2: found '.' where the header's number of rows belongs"),
        (b"1 1 1\n.\n1 .\n", "3:3: found '.' where the header's number of columns belongs"),
        (b"1 1 1\n.\n-1 1 1\n", "3:1: found '-' where the header's number of rows belongs"),
        (b"\n1 33 1\n", "2:1: found 6 words of storage where the puzzle needs 12"),
        (b"1 3 3\n..0\n", "2:3: found the digit '0' where '.' or the letter 'O' belongs"),
    ]);
}

#[test]
#[rustfmt::skip]
fn of_rows() {
    assert_refusals(|words| Stream::wolves(words, Around::Wolves), &[
        (b"2 3\nS.\n", "2:3: this row has only 2 of the 3 cells that the header declares"),
        (b"1 1\nS.\n", "2:2: this row has more than the 1 cell that the header declares"),
        (b"1 2\nS.|\n", "2:3: found '|' after the 2 cells that the header declares"),
        (b"\n2 1\nS", "4:1: the input ends after 1 of the 2 rows that the header declares"),
        (b"2 1\nS\n.\nW\n", "4:1: found more than the 2 rows that the header declares"),
        (b"1 1}\nS\n", "1:4: found '}' where the header's number of columns belongs"),
        (b"1 1\nS\x1a\n\n", "2:2: found the character U+001A after the 1 cell that the header declares"),
        (b"1 1\n\x1b", "2:1: found the character U+001B where '.', 'W', 'S' or 'D' belongs"),
        ("1 5\nS…W\n".as_bytes(), "2:2: found the byte 0xE2 (not ASCII) where '.', 'W', 'S' or 'D' belongs"),
        (b"case 1)\n1 1\n.", "1:1: found 'c' where the header's number of rows belongs"),
        (b"\xEF\xBB\xBF1 1\n[.]", "2:1: found '[' where '.', 'W', 'S' or 'D' belongs"),
        (b"\xEF\xBB1 1\n.", "1:1: found the byte 0xEF (not ASCII) where a puzzle belongs"),
    ]);
}

#[test]
#[rustfmt::skip]
fn of_boards() {
    let empty = "00000000\n".repeat(8);
    let nine = format!("10000000\n{empty}\n");
    assert_refusals(|words| Stream::rook(words), &[
        (nine.as_bytes(), "9:1: found more than the 8 rows that a board calls for"),
        (b"\n0 4", "2:3: found the digit '4' where a digit from 0 to 3 belongs"),
        (b"0 1 1", "1:5: found a second king; a board has one"),
        (b"000000000", "1:9: this row has more than the 8 cells that a board calls for"),
        (empty.as_bytes(), "8:9: found no king ('1') on the board that ends here"),
    ]);
    assert_refusals(|_| Stream::rook(&mut []), &[
        (b"0", "1:1: found 0 words of storage where the puzzle needs 6"),
    ]);
}
