//! Flood fill and distances, on maps.

use gridbits::{Cell, GridMut, Moves, Neighbours::Four, UNREACHED, scratch};
use pathfinding::prelude::{bfs_reach, dijkstra_reach};

use crate::inputs::{bytes, layer, room};
use crate::maps;
use crate::options::is_wanted;
use crate::python::Python;
use crate::timing::{ROUNDS, alternate, batch, report, report_mean};

pub fn run() {
    let maps: Vec<_> = maps::all().into_iter().map(Map::new).collect();
    let wanted = |work: &'static str| {
        maps.iter().filter(move |map| is_wanted(&format!("{work}, {}", map.name)))
    };
    let mut python = Python::start("peers.py");
    let speeds: Vec<f64> = wanted("Flood fill").map(|map| map.flood(&mut python)).collect();
    report_mean("Flood fill", "OpenCV", &speeds);
    wanted("Distances").for_each(Map::distances);
}

struct Map {
    name: String,
    open: GridMut<'static>,
    /// The first cell of the largest region.
    seed: Cell,
}

impl Map {
    fn new(maps::Map { name, rows, .. }: maps::Map) -> Self {
        let open = layer(&rows, b'.');
        let scratch = &mut vec![0; scratch::regions(open.rows(), open.cols())];
        let seed =
            open.regions(Four, scratch).unwrap().max_by_key(|region| region.count).unwrap().first;
        Self { name, open, seed }
    }

    fn flood(&self, python: &mut Python) -> f64 {
        let Self { name, open, seed } = self;
        let mut out = room(open.rows().max(open.cols()));
        let scratch = &mut vec![0; scratch::flood(open.rows(), open.cols())];
        open.flood_into(&mut out, [*seed], Four, scratch).unwrap();
        let (cells, expected) = (bytes(open, 1), bytes(&out, 1).concat());
        let times = alternate(
            ROUNDS,
            [&mut || batch(|| open.flood_into(&mut out, [*seed], Four, scratch)), &mut || {
                python.time("flood", &cells, *seed, 30, &expected)
            }],
        );
        report(&format!("Flood fill, {name}"), "OpenCV", times)
    }

    fn distances(&self) {
        let Self { name, open, seed } = self;
        let (rows, cols) = (open.rows(), open.cols());
        // The peers get a byte a cell with a wall all round, so that they check no edges.
        let (stride, index) = (cols + 2, |(row, col): Cell| (row + 1) * (cols + 2) + col + 1);
        let mut walled = vec![false; (rows + 2) * stride];
        open.cells().for_each(|cell| walled[index(cell)] = true);
        let start = index(*seed) as u32;
        let beside = |at: u32| [at - stride as u32, at - 1, at + 1, at + stride as u32];
        let steps = |at: u32| beside(at).into_iter().filter(|&next| walled[next as usize]);

        let (mut ours, scratch) =
            (vec![0; rows * cols], &mut vec![0; scratch::distances(rows, cols)]);
        let [mut by_queue, mut by_bfs, mut by_dijkstra, mut queue] =
            [(); 4].map(|()| vec![0; walled.len()]);
        let times = alternate(
            ROUNDS,
            [
                &mut || batch(|| open.distances_into(&mut ours, [*seed], Moves::Four, scratch)),
                &mut || batch(|| array_queue(&walled, start, beside, &mut queue, &mut by_queue)),
                &mut || {
                    batch(|| {
                        by_bfs.fill(UNREACHED);
                        by_bfs[start as usize] = 0;
                        let measure = |&at: &u32| {
                            let further = by_bfs[at as usize] + 1;
                            steps(at).for_each(|next| {
                                by_bfs[next as usize] = by_bfs[next as usize].min(further)
                            });
                            steps(at)
                        };
                        bfs_reach(start, measure).count()
                    })
                },
                &mut || {
                    batch(|| {
                        by_dijkstra.fill(UNREACHED);
                        let reached = dijkstra_reach(&start, |&at| steps(at).map(|next| (next, 1)));
                        reached.for_each(|item| by_dijkstra[item.node as usize] = item.total_cost);
                    })
                },
            ],
        );
        for theirs in [by_queue, by_bfs, by_dijkstra] {
            assert!(naive::all_cells((rows, cols)).map(|cell| &theirs[index(cell)]).eq(&ours));
        }
        let work = format!("Distances, {name}");
        report(&work, "`pathfinding`", [times[0], times[2].min(times[3])]);
        report(&work, "a plain array queue", [times[0], times[1]]);
    }
}

fn array_queue(
    open: &[bool],
    start: u32,
    beside: impl Fn(u32) -> [u32; 4],
    queue: &mut [u32],
    distances: &mut [u32],
) {
    distances.fill(UNREACHED);
    (distances[start as usize], queue[0]) = (0, start);
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let at = queue[head];
        let further = distances[at as usize] + 1;
        head += 1;
        for next in beside(at) {
            if open[next as usize] && distances[next as usize] == UNREACHED {
                (distances[next as usize], queue[tail]) = (further, next);
                tail += 1;
            }
        }
    }
}
