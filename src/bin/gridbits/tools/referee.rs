//! The memory that judging takes.

use gridbits::judge::{Answer, Checker, Flaw, Sheet};
use gridbits::scratch;

use super::args::Rules;
use crate::args::{FenceArg, verdicts};
use crate::failure::Failure;
use crate::load::room_for;
use crate::output::BUFFER;
use crate::solve::solve;

/// Judges answers to one puzzle.
pub struct Referee<'a> {
    rules: Rules,
    question: &'a Sheet<'a>,
    solved: Sheet<'a>,
    answer: Answer,
}

impl<'a> Referee<'a> {
    /// `words` come from [`room_for`].
    pub fn new(
        rules: Rules,
        question: &'a Sheet<'a>,
        words: &'a mut [u32],
    ) -> Result<Self, Failure> {
        let mut solved = Sheet::new(rules.puzzle, words);
        question.copy_into(&mut solved)?;
        let answer =
            solve(&mut solved, if rules.minimum { FenceArg::Minimum } else { FenceArg::Wolves })?;
        Ok(Self { rules, question, solved, answer })
    }

    pub fn judge(&self, output: &[u8], wants_minimum: bool) -> Result<Option<Flaw>, Failure> {
        let Self { rules, question, ref solved, answer } = *self;
        let checker =
            Checker { question, solved, answer, verdicts: verdicts(rules.yes_no), wants_minimum };
        let (mut words, (rows, cols)) = (room_for(question), question.size());
        let work = &mut Sheet::new(rules.puzzle, &mut words);
        Ok(checker.check(output, work, &mut vec![0; scratch::flood(rows, cols)])?)
    }

    pub fn right_answer(&self) -> Result<Vec<u8>, Failure> {
        let (mut text, verdicts) = (Vec::new(), verdicts(self.rules.yes_no));
        self.solved.write_answer(self.answer, verdicts, &mut vec![0; BUFFER], &mut |piece| {
            text.extend(piece)
        })?;
        Ok(text)
    }
}
