//! `rook`, `wolves` and `bomberman`: read, solve, write.

use std::io::{self, Write};

use gridbits::judge::{Instance, Kind, Verdicts};

use crate::args::SolveArgs;
use crate::explain::Explainer;
use crate::input::Input;
use crate::output;
use crate::queue::Queue;
use crate::read::{each_instance, what_to_type};
use crate::solve::{Fence, solve};

pub fn run(kind: Kind, args: &SolveArgs, fence: Fence, verdicts: Verdicts) -> io::Result<()> {
    let input = Input::open(args.file.as_deref(), what_to_type(kind))?;
    let is_terminal = input.is_terminal;
    let mut out = output::stdout()?;
    let mut explainer = args.explain.then(|| Explainer::new(fence, verdicts));
    let mut answer = |instance: &mut Instance| {
        match &mut explainer {
            Some(explainer) => explainer.explain(instance, &mut out)?,
            None => solve(instance, fence).write(verdicts, &mut out)?,
        }
        if is_terminal { out.flush() } else { Ok(()) }
    };
    // Except at a terminal, nothing is printed until all the input has proved good.
    let mut queue = Queue::default();
    each_instance(input, kind, fence == Fence::Minimum, |instance| {
        if is_terminal { answer(instance) } else { queue.push(instance) }
    })?;
    queue.drain(answer)?;
    out.flush()
}
