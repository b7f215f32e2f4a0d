"""No call of the planner's `advance` passes its documented bound, on the worst maps that we know."""

import struct
from collections.abc import Callable, Iterator
from random import Random

from profiles import total, trace
from tools import M0, expect, rust_image

Cell = tuple[int, int]
# A name, a size, which cells are open, the start and the goal.
Case = tuple[str, Cell, Callable[[int, int], bool], Cell, Cell]
CALLS = 40


def most_instructions(rows: int, cols: int, has_answer: bool) -> int:
    """For a call of one step, as the documentation of `Planner::advance` gives it."""
    return 20_000 + 800 * (rows + cols) + has_answer * 250 * rows * cols


def corridors(row: int, col: int) -> bool:
    """A room with four doors, each to a corridor that winds up and down all the other rows."""
    past_door = (col - 3) % 18 if col >= 3 else 17
    turns = {20: past_door == 0, 21: past_door < 3 or past_door % 4 == 1, 127: past_door % 4 == 3}
    is_shaft = row > 20 and past_door > 0 and past_door % 2 == 0
    return row < 20 or is_shaft or (past_door < 17 and turns.get(row, False))


def same_bucket(row: int, col: int) -> bool:
    """Pillars whose keys hash alike, so that their corners make the longest chains."""
    return (row * 128 + col) * 0x9E3779B9 % 2**32 >= 2**25


def tree(row: int, col: int) -> bool:
    """Two cells in three are open, and every side of each is on one walk round the walls."""
    return col < 22 and (col == 0 or row % 3 == 1 or (col % 2 == row % 3 // 2 and col > 1))


def scattered(seed: int) -> Case:
    rng = Random(seed)
    rows, cols = rng.choice([(8, 8), (32, 32), (64, 64), (128, 128), (256, 64), (32, 512)])
    density = rng.choice([0.005, 0.02, 0.05, 0.2])
    walls = {(r, c) for r in range(rows) for c in range(cols) if rng.random() < density}
    start = (rows // 2, cols // 2)
    return f"seed {seed}", (rows, cols), lambda r, c: (r, c) not in walls, start, (0, 0)


def cases() -> Iterator[Case]:
    yield "long corridors", (128, 96), corridors, (0, 30), (127, 95)
    yield "long chains", (128, 128), same_bucket, (64, 64), (0, 127)
    yield "long rows", (64, 256), lambda r, c: True, (32, 128), (0, 0)
    yield "long columns", (512, 32), lambda r, c: True, (256, 16), (0, 0)
    yield "many doors", (65, 65), lambda r, c: {r, c}.isdisjoint({1, 63}), (32, 32), (0, 0)
    yield "a long wall", (6, 24), tree, (1, 21), (1, 23)
    yield "a winding route", (40, 41), lambda r, c: r - c in (0, 1), (0, 0), (39, 39)
    yield from map(scattered, range(12))


def check() -> None:
    for name, (rows, cols), is_open, start, goal in cases():
        given = struct.pack("<7I", rows, cols, *start, *goal, CALLS)
        for r in range(rows):
            cells = sum((is_open(r, c) or (r, c) in (start, goal)) << c for c in range(cols))
            given += cells.to_bytes((cols + 31) // 32 * 4, "little")
        done, profiles = trace(M0, rust_image(M0, "steps"), given=given)
        calls = zip(profiles, done.stdout.split(), strict=True)
        costs = [
            (total(call), most_instructions(rows, cols, says == b"true")) for call, says in calls
        ]
        cost, bound = max(costs, key=lambda pair: pair[0] / pair[1])
        expect(cost <= bound, f"{name}, {rows} x {cols}: a call took {cost:,} of {bound:,}")
