//! A path and a cut, on wolves fields.

use emulated::{ReadFn, WriteFn, with_stack_peak};
use gridbits::cut::Search;
use gridbits::puzzles::wolves;
use gridbits::text::{Event, Reader, Writer};
use gridbits::{Moves, Op, OwnedGrid, scratch, words_for};

fn load<const WORDS: usize>(read: &mut ReadFn<'_>, layers: &mut [OwnedGrid<WORDS>; 3]) {
    let (mut reader, mut buffer) = (Reader::new(wolves::FORMAT), [0; 64]);
    while let count @ 1.. = read(&mut buffer) {
        let mut text = &buffer[..count];
        while let Some(event) = reader.push(&mut text, layers).unwrap() {
            if let Event::Puzzle(_) = event {
                return;
            }
        }
    }
    panic!("the field stops short");
}

/// Prints the cells of a shortest way from the first wolf to the first sheep.
#[inline(never)]
pub fn path(read: &mut ReadFn<'_>) {
    with_stack_peak(&mut || {
        let mut layers = [const { OwnedGrid::<{ words_for(96, 96) }>::new() }; 3];
        load(read, &mut layers);
        let [wolves, sheep, floor] = &mut layers;
        floor.invert();
        let (from, to) = (wolves.cells().next().unwrap(), sheep.cells().next().unwrap());
        let scratch = &mut [0; scratch::path(96, 96)];
        for (row, col) in floor.path(from, to, Moves::Four, scratch).unwrap().unwrap() {
            semihosting::println!("{row} {col}");
        }
    });
}

/// Prints the field with a smallest fence.
#[inline(never)]
pub fn cut(read: &mut ReadFn<'_>, write: &mut WriteFn<'_>) {
    with_stack_peak(&mut || {
        let mut layers = [const { OwnedGrid::<{ words_for(32, 32) }>::new() }; 3];
        load(read, &mut layers);
        let [wolves, sheep, fences] = &mut layers;
        let (scratch, mut new) = (&mut [0; scratch::cut(32, 32)], OwnedGrid::<32>::new());
        Search::new(wolves, sheep, fences, scratch)
            .unwrap()
            .finish()
            .unwrap()
            .copy_into(&mut new)
            .unwrap();
        fences.combine(&new, Op::Union).unwrap();

        let (mut writer, mut buffer) = (Writer::new(wolves::FORMAT, &layers).unwrap(), [0; 64]);
        while let text @ [_, ..] = writer.fill(&mut buffer) {
            write(text);
        }
    });
}
