//! Judging someone's answer.

use core::iter::zip;
use std::prelude::rust_2024::*;

use super::answer::{Answer, Verdicts, words_of};
use super::heap::{HeapGrid, SAME_SIZE, combined};
use super::instance::{Instance, Kind};
use super::wording::{counted, first_character, place};
use crate::text::Reader;
use crate::{Neighbours, Op, scratch};

/// A puzzle, a right answer to it, and how other answers are judged.
#[derive(Clone, Copy, Debug)]
pub struct Checker<'a> {
    pub question: &'a Instance,
    /// With a smallest fence if `wants_minimum`.
    pub right: Answer<'a>,
    pub verdicts: Verdicts,
    pub wants_minimum: bool,
}

/// What is the matter with an answer, in words.
#[derive(Debug)]
pub enum Flaw {
    /// It is not even in the right format.
    Malformed(String),
    Wrong(String),
}

impl Flaw {
    pub fn reason(&self) -> &str {
        let (Self::Malformed(reason) | Self::Wrong(reason)) = self;
        reason
    }
}

impl Checker<'_> {
    pub fn check(&self, output: &[u8]) -> Result<(), Flaw> {
        let (verdict, rows) = self.read(output).map_err(Flaw::Malformed)?;
        self.compare(Answer { verdict, rows: rows.as_ref() }).map_err(Flaw::Wrong)
    }

    /// The verdict and the rows of `output`.
    fn read(&self, output: &[u8]) -> Result<(Option<bool>, Option<Instance>), String> {
        let kind = self.question.kind;
        let has_verdict = kind != Kind::Bomberman;
        let verdict = self.verdicts.at_start_of(output).filter(|_| has_verdict);
        if has_verdict && verdict.is_none() {
            let [yes, no] = [true, false].map(|verdict| self.verdicts.word(verdict));
            return Err(format!("it does not start with the word {yes} or {no}"));
        }
        let mut words = words_of(output).skip(has_verdict.into());
        let has_rows = kind != Kind::Rook && verdict != Some(false);
        let rows = has_rows.then(|| self.read_rows(&mut words)).transpose()?;
        if words.next().is_some() {
            return Err("it goes on after the answer".into());
        }
        Ok((verdict, rows))
    }

    fn read_rows(&self, words: &mut dyn Iterator<Item = &[u8]>) -> Result<Instance, String> {
        let kind = self.question.kind;
        let (rows, cols) = self.question.shape();
        let mut reader = Reader::new(kind.format());
        let mut given = Instance::new(kind, (0, 0));
        // The reader is given only what has passed the stricter checks here, so it finds no error.
        let mut push =
            |mut text: &[u8]| while let Ok(Some(_)) = reader.push(&mut text, &mut given.layers) {};
        push(self.question.header().as_bytes());
        for row in 0..rows {
            let Some(word) = words.next() else {
                return Err(format!("it ends after {row} of {}", counted(rows, "row")));
            };
            if let Some(col) = word.iter().position(|byte| !kind.format().symbols().contains(byte))
            {
                let found = first_character(&word[col..]);
                return Err(format!("{} has {found}, which is no cell", place((row, col))));
            }
            if word.len() != cols {
                return Err(format!("row {} is {} long, not {cols}", row + 1, word.len()));
            }
            push(word);
            push(b"\n");
        }
        Ok(given)
    }

    fn compare(&self, given: Answer<'_>) -> Result<(), String> {
        if let (Some(given), Some(right)) = (given.verdict, self.right.verdict)
            && given != right
        {
            let [given, right] = [given, right].map(|verdict| self.verdicts.word(verdict));
            return Err(format!("it says {given}, but the answer is {right}"));
        }
        let (Some(given), Some(right)) = (given.rows, self.right.rows) else { return Ok(()) };
        let is_field = given.kind == Kind::Wolves;
        if is_field {
            self.check_fence(given, right)
        } else {
            compare_cells(given, right, [Op::Xor; 3])
        }
    }

    /// Any fence is right that a flood fill from the wolves cannot get round.
    fn check_fence(&self, given: &Instance, right: &Instance) -> Result<(), String> {
        // No animal may come or go, and no fence may go.
        compare_cells(given, self.question, [Op::Xor, Op::Xor, Op::Difference])?;

        let [wolves, sheep, fences] = &given.layers;
        let (rows, cols) = given.shape();
        let mut open = fences.clone();
        open.invert();
        let mut reached = HeapGrid::default();
        let scratch = &mut vec![0; scratch::flood(rows, cols)];
        open.flood_into(&mut reached, wolves.cells(), Neighbours::Four, scratch).expect(SAME_SIZE);
        if let Some(eaten) = combined(&reached, Op::Intersection, sheep).cells().next() {
            return Err(format!("a wolf can reach the sheep at {}", place(eaten)));
        }

        let standing = self.question.fences().count();
        let [built, fewest] = [given, right].map(|field| field.fences().count() - standing);
        if self.wants_minimum && built > fewest {
            return Err(format!("the fences built come to {built}, but {fewest} will do"));
        }
        Ok(())
    }
}

/// Blames the first cell that is left when each layer of `right` is combined with that of `given`.
fn compare_cells(given: &Instance, right: &Instance, ops: [Op; 3]) -> Result<(), String> {
    for ((right_layer, given_layer), op) in zip(zip(&right.layers, &given.layers), ops) {
        if let Some(cell) = combined(right_layer, op, given_layer).cells().next() {
            let given = given.symbol(cell);
            let right = right.symbol(cell);
            return Err(format!("{} is '{given}', but must be '{right}'", place(cell)));
        }
    }
    Ok(())
}
