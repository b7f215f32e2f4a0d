//! Answers, refusals and manners.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::{GRIDBITS, answer, file, refusal, run, utf16};

#[test]
fn solves_the_samples() {
    assert_eq!(answer(&["rook", "tests/samples/rook.txt"], ""), "1\n");
    let fenced = "1\nDWDDWD....S.\n.DD.D.D....S\nDDWD.DWD..S.\nWDD...D..S..\n";
    assert_eq!(answer(&["wolves", "tests/samples/wolves.txt"], ""), fenced);
    let bombs = "..OO.OOO\n.OO...O.\nOOOO.O..\n";
    assert_eq!(answer(&["bomberman", "tests/samples/bomberman.txt"], ""), bombs);
}

#[test]
fn fences_either_animal_and_keeps_standing_fences() {
    assert_eq!(answer(&["wolves", "-"], "1 6\nW..D.S\n"), "1\nWD.D.S\n");
    assert_eq!(answer(&["wolves", "--fence", "sheep"], "1 6\nW..D.S\n"), "1\nW..DDS\n");
}

#[test]
fn finds_the_smallest_fence() {
    let fields = "3 7\nW..D...\nW.....S\nW..D..S\n1 2\nSW\n1 2\nW.\n";
    assert_eq!(
        answer(&["wolves", "--fence", "minimum"], fields),
        "1\nW..D...\nW.D...S\nW..D..S\n0\n1\nW.\n"
    );
    let line = refusal(&["wolves", "--fence", "minimum"], "8000 8000\n");
    assert!(line.ends_with("needs 550 MiB of scratch space; the limit is 512 MiB"), "{line}");
}

#[test]
fn answers_several_puzzles_in_order() {
    let fields = "case 1)\n1 3\nS.W\ncase 2)\n1 2\nSW\n2 1\nW\n.";
    assert_eq!(answer(&["wolves", "--yes-no"], fields), "Yes\nSDW\nNo\nYes\nW\nD\n");
    assert_eq!(answer(&["bomberman"], "1 2 2\n..\n1 3 18446744073709551615\nO..\n"), "OO\n..O\n");
    let board = |top: &str| format!("{top}\n{}", "00000000\n".repeat(7));
    assert_eq!(answer(&["rook"], board("13200000") + &board("10200000")), "0\n1\n");
}

#[test]
fn reads_files_as_people_save_them() {
    for form in [
        b"2 3\r\nS.W\r\n...".to_vec(),
        b"\xEF\xBB\xBF2,3,\rs,.,w\r,,\r.,.,.\r".to_vec(),
        b"\xBF\xB9\xC1\xA6 1\n```\n2\n3\n[\"S\", \".\", \"W\"],\n.\xC2\xA0.\t.\n```\n".to_vec(),
        utf16("🐺🐑\r\n2 3\r\nS.W\r\n...\r\n", u16::to_le_bytes),
        utf16("2 3\nS.W\n...", u16::to_be_bytes),
    ] {
        assert_eq!(answer(&["wolves"], form), "1\nSDW\n..D\n");
    }
}

#[test]
fn reads_utf16_that_is_cut_within_a_character() {
    // One of the two paddings puts a surrogate pair across any boundary between pieces.
    for padding in ["", " "] {
        let title = "🐺".repeat(100_000);
        let text = utf16(&format!("{padding}{title}\n1 1\n🐑"), u16::to_le_bytes);
        assert!(
            refusal(&["wolves", &file("long.txt", text)], "")
                .contains(":3:1: found the character U+1F411")
        );
    }
    let mut odd = utf16("1 1\n.", u16::to_le_bytes);
    odd.push(b'.');
    assert!(refusal(&["wolves"], odd).starts_with("<stdin>:2:2: found the character U+FFFD"));
}

#[test]
fn prints_nothing_if_a_later_puzzle_is_bad() {
    let line = refusal(&["wolves"], "1 3\nS.W\n1 3\nS.\n");
    assert_eq!(line, "<stdin>:4:3: this row has only 2 of the 3 cells that the header declares");
}

#[test]
fn names_its_limits() {
    assert!(refusal(&["wolves"], "1 10001\n").ends_with("the limit is 10,000 a side"));
    assert_eq!(answer(&["bomberman"], format!("1 10000 1\n{}", "O".repeat(10_000))).len(), 10_001);

    let path = file("huge.txt", "");
    std::fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(refusal(&["rook", &path], "").ends_with("huge.txt: longer than the limit of 256 MiB"));
    std::fs::remove_file(path).unwrap();
}

#[test]
fn escapes_file_names() {
    assert!(
        refusal(&["rook", "no\x1b[2J\nfile"], "")
            .starts_with("no\\u{1b}[2J\\nfile: cannot read it: ")
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [&[][..], &["queen"], &["rook", "--yes-no"], &["wolves", "--fence", "none"]] {
        let outcome = run(args, "");
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
    }
}

#[test]
fn help_has_true_examples() {
    for puzzle in ["wolves", "bomberman"] {
        let help = answer(&[puzzle, "--help"], "");
        let example: Vec<_> =
            help.lines().skip_while(|line| !line.starts_with("    2 4")).collect();
        let column = |from: usize, to: usize| -> String {
            let parts = example.iter().filter_map(|line| line.get(from..to.min(line.len())));
            parts.map(|part| format!("{}\n", part.trim())).collect()
        };
        assert_eq!(answer(&[puzzle], column(0, 20)), column(32, 40));
        assert!(answer(&["--help"], "").contains(&example.join("\n")));
    }
}

#[test]
fn stops_quietly_when_its_reader_goes_away() {
    let field =
        file("wide.txt", format!("1000 1000\n{}", format!("{}\n", ".".repeat(1000)).repeat(1000)));
    let mut command = Command::new(GRIDBITS);
    command.args(["wolves", &field]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it takes half a minute, so `.ci/run slow` runs it"]
fn the_largest_fences_fit_in_a_gibibyte_of_address_space() {
    let sizes =
        [(1, 1), (250, 255), (7720, 7720), (7720, 7720), (7720, 7720), (7720, 7720), (5000, 5000)];
    let field = |(rows, cols)| format!("{rows} {cols}\n") + &(".".repeat(cols) + "\n").repeat(rows);
    let path = file("largest", sizes.map(field).concat());
    let script = r#"ulimit -v 1048576; "$0" wolves --fence minimum "$1" | wc -c; rm "$1""#;
    let done = Command::new("sh").args(["-c", script, GRIDBITS, &path]).output();
    let bytes: usize = sizes.iter().map(|(rows, cols)| 2 + rows * (cols + 1)).sum();
    assert_eq!(String::from_utf8(done.unwrap().stdout).unwrap().trim(), bytes.to_string());
}
