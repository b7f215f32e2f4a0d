//! `--explain`.

use std::process::Command;

use crate::{GRIDBITS, answer};

#[test]
fn a_board_shows_its_attacker_and_its_blocker() {
    let expected = "\
8 . o . . . . * .
7 o K * * * * R *
6 . . . . . . * .
5 . . . . o . * .
4 . o . . . . * .
3 . * . . . . * .
2 * R * * * o * .
1 . * . . . . * .
  a b c d e f g h    K king, R rook, o other piece, * attacked

The rook on g7 attacks the king on b7.
The rook on b2 is blocked by the piece on b4.
Answer: 1
";
    assert_eq!(answer(&["rook", "--explain", "tests/samples/rook.txt"], ""), expected);
}

#[test]
fn a_field_shows_its_fences_or_who_touches() {
    let expected = "\
WD.D.S

1 fence (D), one on each empty cell beside a wolf.
That leaves out the 1 fence that already stood.
Answer: 1

W..
.SW

The wolf at row 2, column 3 stands beside the sheep at row 2, column 2: no fence fits between.
Answer: 0
";
    assert_eq!(answer(&["wolves", "--explain"], "1 6\nW..D.S\n2 3\nW..\n.SW\n"), expected);
}

#[test]
fn the_smallest_fence_says_what_it_saves() {
    let text =
        answer(&["wolves", "--explain", "--fence", "minimum"], "3 7\nW..D...\nW.....S\nW..D..S\n");
    assert!(
        text.contains("1 fence (D), the fewest possible. Fencing every wolf takes 3: 2 saved.\n")
    );
}

#[test]
fn bombs_are_shown_until_they_repeat() {
    let text = answer(&["bomberman", "--explain"], "1 3 1000000001\nO.O\n");
    let frames: Vec<_> = text.lines().filter(|line| line.len() == 3).collect();
    assert_eq!(frames, ["O.O", "O.O", "OOO", "...", "OOO", "OOO"]);
    assert!(text.contains("Second 5: the bombs of second 2 go off  <- the answer\n"));
    assert!(text.ends_with("Answer: N = 1000000001 gives the grid of second 5.\n"));
}

#[test]
fn colour_can_be_forced_and_forbidden() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut command = Command::new(GRIDBITS);
        command.args(["wolves", "--explain", "tests/samples/wolves.txt"]);
        let output = command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output().unwrap();
        assert_eq!(output.stdout.contains(&0x1b), is_coloured);
    }
}
