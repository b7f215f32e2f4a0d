//! Turning a sheet into its answer.

use core::fmt;
use core::ops::RangeInclusive;

use super::{Puzzle, Sheet, Sink};
use crate::cut::Search;
use crate::puzzles::wolves::Around;
use crate::puzzles::{bomberman, rook, wolves};
use crate::{Error, Op};

const STEPS_PER_REPORT: usize = 1 << 20;

/// Where a wolves answer puts its fences.
pub enum Fence<'a> {
    Around(Around),
    /// On as few cells as can be. `scratch` needs [`scratch::cut`](crate::scratch::cut) bytes, and
    /// `progress` is told now and then how many fences that may come to.
    Minimum {
        scratch: &'a mut [u8],
        progress: &'a mut dyn FnMut(RangeInclusive<usize>),
    },
}

impl fmt::Debug for Fence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fence").finish_non_exhaustive()
    }
}

/// How a verdict is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdicts {
    Digits,
    YesNo,
}

impl Verdicts {
    pub const fn word(self, verdict: bool) -> &'static str {
        match (self, verdict) {
            (Self::Digits, true) => "1",
            (Self::Digits, false) => "0",
            (Self::YesNo, true) => "Yes",
            (Self::YesNo, false) => "No",
        }
    }
}

/// An answer's verdict, if its puzzle has one. Its rows are in the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(pub Option<bool>);

impl Answer {
    /// Whether rows follow the verdict.
    pub const fn has_rows(self, puzzle: Puzzle) -> bool {
        matches!((puzzle, self.0), (Puzzle::Wolves, Some(true)) | (Puzzle::Bomberman, _))
    }
}

impl Sheet<'_> {
    /// Solves the puzzle in place. A field that cannot be fenced stays as it is.
    pub fn solve(&mut self, fence: Fence<'_>) -> Result<Answer, Error> {
        match self.puzzle {
            Puzzle::Rook => {
                let [king, rooks, others] = self.pieces();
                Ok(Answer(king.first().map(|king| rook::attacks(king, rooks, others))))
            }
            Puzzle::Wolves => self.build(fence).map(|built| Answer(Some(built))),
            Puzzle::Bomberman => {
                bomberman::play(&mut self.layers[0], self.seconds, &mut self.spare)?;
                Ok(Answer(None))
            }
        }
    }

    fn build(&mut self, fence: Fence<'_>) -> Result<bool, Error> {
        let ([wolves, sheep, standing], new) = (&mut self.layers, &mut self.spare);
        let can_build = match fence {
            Fence::Around(Around::Wolves) => wolves::fence_into(wolves, sheep, new)?,
            Fence::Around(Around::Sheep) => wolves::fence_into(sheep, wolves, new)?,
            Fence::Minimum { scratch, progress } => {
                let mut search = Search::new(wolves, sheep, standing, scratch)?;
                while !search.advance(STEPS_PER_REPORT) {
                    progress(search.estimate());
                }
                search.finish().map(|cut| cut.copy_into(new)).transpose()?.is_some()
            }
        };
        if can_build {
            standing.combine(new, Op::Union)?;
        }
        Ok(can_build)
    }

    /// Writes the answer that [`solve`](Self::solve) gave, as a judge wants it, by way of `buffer`.
    pub fn write_answer(
        &self,
        answer: Answer,
        verdicts: Verdicts,
        buffer: &mut [u8],
        sink: &mut Sink<'_>,
    ) -> Result<(), Error> {
        if let Answer(Some(verdict)) = answer {
            sink(verdicts.word(verdict).as_bytes());
            sink(b"\n");
        }
        if answer.has_rows(self.puzzle) { self.write_rows(buffer, sink) } else { Ok(()) }
    }
}
