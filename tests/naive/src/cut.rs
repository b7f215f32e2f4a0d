//! The fewest fences, by augmenting paths and by trying every fence.

use std::collections::VecDeque;

use crate::wolves::is_safe;
use crate::{Rows, all_cells, beside, find, size};

/// The flow from wolves to sheep when each empty cell carries 1. They must not touch.
pub fn by_flow(field: &Rows) -> usize {
    let (rows, cols) = size(field);
    let (source, sink, many) = (2 * rows * cols, 2 * rows * cols + 1, rows * cols);
    // Each edge is followed by its reverse.
    let (mut edges, mut leaving) = (Vec::new(), vec![Vec::new(); sink + 1]);
    let mut link = |from: usize, to: usize, room: usize| {
        for (from, to, room) in [(from, to, room), (to, from, 0)] {
            leaving[from].push(edges.len());
            edges.push((to, room));
        }
    };
    let entrance = |(row, col): crate::Cell| 2 * (row * cols + col);
    for cell in all_cells((rows, cols)) {
        let exit = entrance(cell) + 1;
        match field[cell.0][cell.1] {
            b'.' => link(entrance(cell), exit, 1),
            b'W' => link(source, exit, many),
            b'S' => link(entrance(cell), sink, many),
            _ => {}
        }
        beside((rows, cols), cell).for_each(|other| link(exit, entrance(other), many));
    }

    for flow in 0.. {
        let (mut came_by, mut queue) = (vec![None; sink + 1], VecDeque::from([source]));
        while let Some(node) = queue.pop_front() {
            for &edge in &leaving[node] {
                let (to, room) = edges[edge];
                if room > 0 && to != source && came_by[to].is_none() {
                    came_by[to] = Some(edge);
                    queue.push_back(to);
                }
            }
        }
        if came_by[sink].is_none() {
            return flow;
        }
        let mut node = sink;
        while let Some(edge) = came_by[node] {
            edges[edge].1 -= 1;
            edges[edge ^ 1].1 += 1;
            node = edges[edge ^ 1].0;
        }
    }
    unreachable!()
}

/// The fewest of the empty cells that keep the sheep safe; `None` if all of them do not.
pub fn by_brute_force(field: &Rows) -> Option<usize> {
    let empty = find(field, b'.');
    let works = |choice: &u32| {
        let mut fenced = field.clone();
        for (index, &(row, col)) in empty.iter().enumerate() {
            fenced[row][col] = if choice >> index & 1 == 1 { b'D' } else { b'.' };
        }
        is_safe(&fenced)
    };
    (0..1 << empty.len()).filter(works).map(|choice| choice.count_ones() as usize).min()
}
