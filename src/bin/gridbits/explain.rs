//! `--explain`: answers for a person.

use std::io::{self, Write};
use std::mem;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gridbits::judge::{
    HeapGrid, Instance, Kind, LAST_NEW_SECOND, SAME_SIZE, Verdicts, combined, counted, place,
    same_second,
};
use gridbits::puzzles::wolves;
use gridbits::{Bitboard, Neighbours, Op, Square};

use crate::solve::{Fence, solve};

/// What happens in each second of bomberman.
const EVENTS: [&str; LAST_NEW_SECOND as usize + 1] = [
    "the given bombs are planted",
    "nothing happens",
    "bombs are planted in all empty cells",
    "the bombs of second 0 go off",
    "bombs are planted in all empty cells",
    "the bombs of second 2 go off",
];

pub struct Explainer {
    fence: Fence,
    verdicts: Verdicts,
    has_colour: bool,
    is_first: bool,
}

impl Explainer {
    pub fn new(fence: Fence, verdicts: Verdicts) -> Self {
        // This honours `NO_COLOR`. Making the stream also turns on escape codes in a Windows console.
        let has_colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Self { fence, verdicts, has_colour, is_first: true }
    }

    pub fn explain(&mut self, instance: &mut Instance, out: &mut dyn Write) -> io::Result<()> {
        if !mem::take(&mut self.is_first) {
            writeln!(out)?;
        }
        match instance.kind {
            Kind::Rook => self.board(instance, out),
            Kind::Wolves => self.field(instance, out),
            Kind::Bomberman => self.bombs(instance, out),
        }
    }

    /// The board with its attacked squares, and what each rook in line with the king does.
    fn board(&self, board: &mut Instance, out: &mut dyn Write) -> io::Result<()> {
        let [kings, rooks, others] = board.pieces();
        let reach = |rook| Bitboard::rook_rays(rook, kings | rooks | others);
        let attacked = rooks.squares().flat_map(reach).collect();
        let marks = [(kings, b'K'), (rooks, b'R'), (others, b'o'), (attacked, b'*')];
        for row in 0..8 {
            write!(out, "{}", 8 - row)?;
            for square in (0..8).filter_map(|col| Square::new(row, col)) {
                let mark = marks.iter().find(|(squares, _)| squares.contains(square));
                self.paint(&[b' ', mark.map_or(b'.', |(_, mark)| *mark)], out)?;
            }
            writeln!(out)?;
        }
        writeln!(out, "  a b c d e f g h    K king, R rook, o other piece, * attacked\n")?;

        for king in kings {
            let in_line = Bitboard::rook_rays(king, Bitboard::EMPTY) & rooks;
            if in_line == Bitboard::EMPTY {
                writeln!(out, "No rook shares a row or a column with the king on {king}.")?;
            }
            for rook in in_line {
                // The squares on both the rook's rays and the king's lie between the two.
                let between = reach(rook) & Bitboard::rook_rays(king, rook.into());
                let does = match (between & (rooks | others)).first() {
                    Some(blocker) => format!("is blocked by the piece on {blocker}"),
                    None => format!("attacks the king on {king}"),
                };
                writeln!(out, "The rook on {rook} {does}.")?;
            }
        }
        let attacks = solve(board, self.fence).verdict == Some(true);
        writeln!(out, "Answer: {}", self.verdicts.word(attacks))
    }

    /// The wolf and the sheep that touch, or the fenced field.
    fn field(&self, field: &mut Instance, out: &mut dyn Write) -> io::Result<()> {
        let [wolves, sheep, fences] = &field.layers;
        let mut beside_wolves = HeapGrid::default();
        wolves::fence_into(wolves, sheep, &mut beside_wolves).expect(SAME_SIZE);
        let standing = fences.count();
        let around_wolves = combined(&beside_wolves, Op::Difference, fences).count();
        let eaten = combined(&beside_wolves, Op::Intersection, sheep).cells().next();
        let touching = eaten.and_then(|prey| {
            let mut beside = Neighbours::Four.directions().iter().filter_map(|way| way.step(prey));
            Some([beside.find(|&cell| wolves.get(cell) == Some(true))?, prey].map(place))
        });

        let is_fenced = solve(field, self.fence).verdict == Some(true);
        field.write_rows(|piece| self.paint(piece, out))?;
        if let Some([wolf, sheep]) = touching {
            let touch = format!("The wolf at {wolf} stands beside the sheep at {sheep}");
            writeln!(out, "\n{touch}: no fence fits between.")?;
        } else {
            let added = field.fences().count() - standing;
            let which = match self.fence {
                Fence::Wolves => "one on each empty cell beside a wolf".into(),
                Fence::Sheep => "one on each empty cell beside a sheep".into(),
                Fence::Minimum => {
                    let saved = around_wolves - added;
                    format!(
                        "the fewest possible. Fencing every wolf takes {around_wolves}: {saved} saved"
                    )
                }
            };
            writeln!(out, "\n{} (D), {which}.", counted(added, "fence"))?;
            if standing > 0 {
                let standing = counted(standing, "fence");
                writeln!(out, "That leaves out the {standing} that already stood.")?;
            }
        }
        writeln!(out, "Answer: {}", self.verdicts.word(is_fenced))
    }

    /// The grid second by second, until it repeats.
    fn bombs(&self, start: &Instance, out: &mut dyn Write) -> io::Result<()> {
        let answer = same_second(start.seconds);
        for (seconds, event) in (0..).zip(EVENTS) {
            let mark = if seconds == answer { "  <- the answer" } else { "" };
            writeln!(out, "Second {seconds}: {event}{mark}")?;
            let frame = &mut Instance { seconds, ..start.clone() };
            solve(frame, self.fence);
            frame.write_rows(|piece| self.paint(piece, out))?;
            writeln!(out)?;
        }
        writeln!(out, "From here on, seconds 2 to 5 repeat.")?;
        writeln!(out, "Answer: N = {} gives the grid of second {answer}.", start.seconds)
    }

    /// Writes a picture, each symbol in its colour.
    fn paint(&self, picture: &[u8], out: &mut dyn Write) -> io::Result<()> {
        if !self.has_colour {
            return out.write_all(picture);
        }
        picture.chunk_by(|left, right| left == right).try_for_each(|run| {
            let style = match run[0] {
                b'W' | b'R' | b'O' => AnsiColor::Red.on_default().bold(),
                b'S' | b'K' => AnsiColor::Green.on_default().bold(),
                b'D' | b'*' => AnsiColor::Yellow.on_default(),
                b'.' => Style::new().dimmed(),
                _ => Style::new(),
            };
            write!(out, "{style}{}{style:#}", String::from_utf8_lossy(run))
        })
    }
}
