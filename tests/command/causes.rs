//! Refusals that name a cause, where the scanner sees only a symptom.

use crate::{answer, file, refusal};

const BOARD: &str = include_str!("../samples/rook.txt");
const COUNT: &str = "where a count of test cases may stand";

#[track_caller]
fn assert_refusals(cases: &[(&str, &str, &str)]) {
    for (puzzle, text, reason) in cases {
        for line_end in ["\n", "\r\n", "\r"] {
            let said = refusal(&[puzzle], text.replace('\n', line_end));
            assert_eq!(said, format!("<stdin>:{reason}"), "{text:?}, with {line_end:?}");
        }
    }
}

#[test]
#[rustfmt::skip]
fn the_header_of_another_puzzle() {
    assert_refusals(&[
        ("wolves", "6 7 3", "1:5: this header has 3 numbers, and wolves takes 2; bomberman takes 3"),
        ("wolves", "BOJ 16918\n6 7 3\n", "2:5: this header has 3 numbers, and wolves takes 2; bomberman takes 3"),
        ("wolves", "1 1\n.\n6 7 3\n", "3:5: this header has 3 numbers, and wolves takes 2; bomberman takes 3"),
        ("wolves", BOARD, "1:1: this header has 8 numbers, and wolves takes 2"),
        ("bomberman", "1 3\nO.O\n", "2:1: this header has 2 numbers, and bomberman takes 3; wolves takes 2"),
        ("rook", "4 12\n", "1:1: found the digit '4' where a digit from 0 to 3 belongs; this may be a header of wolves"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_count_of_test_cases() {
    let began = format!("the header began on line 1, {COUNT}");
    assert_refusals(&[
        ("wolves", "2\n1 3\nS.W\n", &format!("2:3: this header has 3 numbers, and wolves takes 2; {began}")),
        ("bomberman", "2\n1 3 3\nO..\n", &format!("2:5: this header has 4 numbers, and bomberman takes 3; {began}")),
        ("wolves", "2\n1\n3\nS.W\n", &format!("3:1: found the digit '3' where '.', 'W', 'S' or 'D' belongs; {began}")),
        ("rook", &format!("2\n{BOARD}"), &format!("1:2: this row has only 1 of the 8 cells that a board calls for; line 1 is {COUNT}")),
    ]);
}

#[test]
#[rustfmt::skip]
fn separators_in_a_number() {
    let seconds = "where the header's number of seconds belongs";
    assert_refusals(&[
        ("bomberman", "1 3 1,000\n", "1:7: this header has 4 numbers; write numbers with no separators"),
        ("bomberman", "1 3 1 000 000\n", "1:7: this header has 5 numbers; write numbers with no separators"),
        ("bomberman", "1 3 1.000\n", &format!("1:6: found '.' {seconds}; write numbers with no separators")),
        ("bomberman", "1 3 1e9\n", &format!("1:6: found 'e' {seconds}; write whole numbers in digits alone, with spaces between them")),
        ("wolves", "1,000 3\n", "1:3: this header has 3 numbers, and wolves takes 2; bomberman takes 3; write numbers with no separators"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_answer_pasted_below_its_puzzle() {
    let cause = |end: u32| format!("{}:1: a puzzle ended on line {end}, and what follows it is no puzzle", end + 1);
    assert_refusals(&[("wolves", "1 3\nS.W\nthank\nyou\n", &cause(2))]);
    for (puzzle, text, end) in [
        ("wolves", "1 3\nS.W\nExpected output\n1\nSDW\n", 2),
        ("wolves", "1 2\r\nSW\r\n0", 2),
        ("bomberman", "1 3 2\nO..\nExpected output\nOOO\n", 2),
        ("rook", &format!("{BOARD}Expected output\n1\n"), 8),
    ] {
        let said = refusal(&[puzzle], text);
        assert!(said.starts_with(&format!("<stdin>:{} (", cause(end))), "{said}");
    }
}

#[test]
#[rustfmt::skip]
fn rows_and_columns_swapped() {
    assert_refusals(&[
        ("wolves", "3 2\nS.W\n...\n", "2:3: the row has 3 cells and the header declares 2: rows come first"),
        ("bomberman", "1 3 1\n\no\n.\n.\n", "3:2: the row has 1 cell and the header declares 3: rows come first"),
        // Neither of these is a swap.
        ("wolves", "3 2\nS.\n...\n", "3:3: this row has more than the 2 cells that the header declares"),
        ("wolves", "3 2\nS..W\n", "2:3: this row has more than the 2 cells that the header declares"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_limit_points_at_its_number() {
    let limit = "cells; the limit is 10,000 a side";
    assert_refusals(&[
        ("wolves", "1 10001", &format!("1:3: found 1 x 10001 {limit}")),
        ("wolves", "\u{FEFF} 10001\n20000\n", &format!("1:2: found 10001 x 20000 {limit}")),
        ("bomberman", "1 1 1\n.\ncase 2)\n7\u{A0}10001\n3\n", &format!("4:3: found 7 x 10001 {limit}")),
    ]);
}

#[test]
fn the_cause_is_found_across_the_pieces_of_a_file() {
    // The first piece ends after 256 KiB, between the second header's third and fourth numbers.
    let first = format!("1 1 1\n{}.\n", " ".repeat((256 << 10) - 16));
    let said = refusal(&["bomberman", &file("cut.txt", first + "1 3 5 7 9\n")], "");
    assert!(said.ends_with(":3:7: this header has 5 numbers, and bomberman takes 3"), "{said}");
}

const NO_TITLES: &str = "1:1: these eight lines have the shape of a board, and its rows must be \
    eight digits from 0 to 3, with nothing else but blanks";

/// A board whose king is attacked, with each row spelt by `spell`, above the sample.
fn above_the_sample(spell: impl Fn(&str) -> String) -> String {
    let mut rows = ["0,0,0,0,0,0,0,0"; 8];
    rows[0] = "1,2,0,0,0,0,0,0";
    rows.map(|row| spell(row) + "\n").concat() + BOARD
}

#[test]
fn a_board_in_letters_is_not_eight_titles() {
    let text = format!("k . . . . . . r\n{}{BOARD}", ". . . . . . . .\n".repeat(7));
    assert_refusals(&[("rook", &text, NO_TITLES)]);
}

#[test]
fn a_board_with_more_than_its_cells_is_not_eight_titles() {
    let table = |row: &str| format!("|{}|", row.replace(',', "|"));
    for text in [
        above_the_sample(table),
        above_the_sample(|row| table(row) + "\n+-+-+-+-+-+-+-+-+"),
        above_the_sample(|row| format!("{row} // top")),
        above_the_sample(|row| format!("row 1: {row}")),
    ] {
        assert_refusals(&[("rook", &text, NO_TITLES)]);
    }
}

#[test]
fn a_damaged_board_from_code_is_not_skipped_above_a_plain_one() {
    let top = format!("{{1,2,0,0,0,0,0,0}},\n{}", "{0,0,0,0,0,0,0,0},\n".repeat(6));
    let said = refusal(&["rook"], format!("{top}{{0,0,0,0,0,0,0}},\n{BOARD}"));
    assert!(said.starts_with("<stdin>:8:"), "{said}");
    // The plain board's first row completes it, which leaves that board a row short.
    let said = refusal(&["rook"], format!("{top}{BOARD}"));
    assert!(said.ends_with("ends after 7 of the 8 rows that a board calls for"), "{said}");
}

#[test]
fn one_row_from_code_above_a_plain_board_is_a_title() {
    assert_eq!(answer(&["rook"], format!("(1,2,0,0,0,0,0,0)\n{BOARD}")), "1\n");
}

#[test]
fn tuples_are_rows() {
    assert_eq!(answer(&["rook"], above_the_sample(|row| format!("({row}),"))), "1\n1\n");
    assert_eq!(answer(&["wolves"], "case 1)\n1 3\n(('S', '.', 'W'),\n)\n"), "1\nSDW\n");
}
