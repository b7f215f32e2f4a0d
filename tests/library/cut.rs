//! The work that a cut takes.

use gridbits::cut::Search;
use gridbits::{OwnedGrid, scratch};

use crate::picture;

/// The count is exact, so a change that makes the search wasteful, or its steps longer, shows here.
#[test]
fn takes_a_known_number_of_steps() {
    let mut grids = [const { OwnedGrid::<128>::new() }; 3];
    grids.iter_mut().for_each(|grid| grid.reset(64, 64).unwrap());
    for (row, col) in naive::all_cells((64, 64)).filter(|(row, col)| (row + col) % 2 == 0) {
        let layer = (row * row * 7 + col * col * col + row * col) % 41;
        if let Some(grid) = grids.get_mut(layer) {
            grid.set((row, col), true).unwrap();
        }
    }
    let scratch = &mut vec![0; scratch::cut(64, 64)];
    let calls = [1, 1000].map(|steps| {
        let mut search = Search::new(&grids[0], &grids[1], &grids[2], scratch).unwrap();
        (1..).find(|_| search.advance(steps)).unwrap()
    });
    assert_eq!(calls, [44114, 45]);
}

#[test]
fn estimates_nothing_once_a_source_touches_a_sink() {
    let grids = [["#..", "#.."], ["..#", ".#."], ["...", "..."]].map(|rows| picture(&rows));
    let scratch = &mut [0; scratch::cut(2, 3)];
    let mut search = Search::new(&grids[0], &grids[1], &grids[2], scratch).unwrap();
    assert!(search.advance(9));
    assert_eq!(search.estimate(), 0..=0);
}
