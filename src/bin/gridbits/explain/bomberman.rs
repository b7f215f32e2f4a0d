//! The grid second by second, until it repeats.

use gridbits::judge::{LAST_NEW_SECOND, Sheet, same_second};

use super::Page;
use crate::args::FenceArg;
use crate::failure::Failure;
use crate::load::room_for;
use crate::solve::solve;

const EVENTS: [&str; LAST_NEW_SECOND as usize + 1] = [
    "the given bombs are planted",
    "nothing happens",
    "bombs are planted in all empty cells",
    "the bombs of second 0 go off",
    "bombs are planted in all empty cells",
    "the bombs of second 2 go off",
];

pub fn explain(page: &mut Page<'_>, sheet: &Sheet<'_>) -> Result<(), Failure> {
    let mut words = room_for(sheet);
    let frame = &mut Sheet::new(sheet.puzzle, &mut words);
    let (seconds, answer) = (sheet.seconds, same_second(sheet.seconds));

    for (second, event) in (0..).zip(EVENTS) {
        let mark = if second == answer { "  <- the answer" } else { "" };
        writeln!(page.out, "Second {second}: {event}{mark}")?;
        sheet.copy_into(frame)?;
        frame.seconds = second;
        solve(frame, FenceArg::default())?;
        page.draw_rows(frame)?;
        writeln!(page.out)?;
    }
    writeln!(page.out, "From here on, seconds 2 to 5 repeat.")?;
    Ok(writeln!(page.out, "Answer: N = {seconds} gives the grid of second {answer}.")?)
}
