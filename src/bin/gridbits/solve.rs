//! Solving a puzzle with the library.

use clap::ValueEnum;
use gridbits::cut::Search;
use gridbits::judge::{Answer, HeapGrid, Instance, Kind, SAME_SIZE};
use gridbits::puzzles::{bomberman, rook, wolves};
use gridbits::{Error, Op, scratch};

use crate::output;

/// Short searches end before their first report, and so show no progress.
const STEPS_PER_REPORT: usize = 1 << 20;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Fence {
    /// On every empty cell beside a wolf
    #[default]
    Wolves,
    /// On every empty cell beside a sheep
    Sheep,
    /// On as few cells as possible
    Minimum,
}

/// Turns `instance` into the rows of its answer. A field that cannot be fenced stays as it is.
pub fn solve(instance: &mut Instance, fence: Fence) -> Answer<'_> {
    match instance.kind {
        Kind::Rook => {
            let [king, rooks, others] = instance.pieces();
            let verdict = king.first().map(|king| rook::attacks(king, rooks, others));
            Answer { verdict, rows: None }
        }
        Kind::Wolves => {
            let is_fenced = build_fence(instance, fence).expect(SAME_SIZE);
            Answer { verdict: Some(is_fenced), rows: is_fenced.then_some(instance) }
        }
        Kind::Bomberman => {
            let [bombs, ..] = &mut instance.layers;
            bomberman::play(bombs, instance.seconds, &mut HeapGrid::default()).expect(SAME_SIZE);
            Answer { verdict: None, rows: Some(instance) }
        }
    }
}

/// Adds the fence to `field`, if one can be built.
fn build_fence(field: &mut Instance, fence: Fence) -> Result<bool, Error> {
    let [wolves, sheep, fences] = &mut field.layers;
    let new = &mut HeapGrid::default();
    let can_build = match fence {
        Fence::Wolves => wolves::fence_into(wolves, sheep, new)?,
        Fence::Sheep => wolves::fence_into(sheep, wolves, new)?,
        Fence::Minimum => {
            let scratch = &mut vec![0; scratch::cut(wolves.rows(), wolves.cols())];
            let mut search = Search::new(wolves, sheep, fences, scratch)?;
            let mut spinner = None;
            while !search.advance(STEPS_PER_REPORT) {
                let (least, most) = search.estimate().into_inner();
                let bounds = format!("the smallest fence has between {least} and {most} cells");
                spinner.get_or_insert_with(output::spinner).set_message(bounds);
            }
            let Some(cut) = search.finish() else { return Ok(false) };
            cut.copy_into(new)?;
            true
        }
    };
    if can_build {
        fences.combine(new, Op::Union)?;
    }
    Ok(can_build)
}
