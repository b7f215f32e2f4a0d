"""The peers that live in Python, timed from inside so that start-up is not counted.

Each request is a line: JOB ROWS COLS SEED_ROW SEED_COL CALLS FILE. FILE holds a byte a cell, and is
replaced with the job's answer. The reply is the seconds that a call took.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import maxflow  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray
from ortools.graph.python import max_flow  # type: ignore[import-untyped]

Cells = NDArray[np.uint8]
Nodes = NDArray[np.int32]
Result = tuple[float, bytes]


def flood(cells: Cells, seed: tuple[int, int], calls: int) -> Result:
    """Fill in place, and put the image back outside the timing."""
    image, seconds = cells.copy(), 0.0
    for _ in range(calls):
        image[:] = cells
        started = time.perf_counter()
        cv2.floodFill(image, None, seed, (2,), flags=4)
        seconds += time.perf_counter() - started
    return seconds / calls, (image == 2).tobytes()


def network(field: Cells) -> tuple[int, Nodes, Nodes, Nodes, Nodes]:
    """Split each empty cell into nodes 2i and 2i + 1. Animals are merged into the terminals."""
    empty = field == ord(".")
    count = int(empty.sum())
    node = np.zeros(field.shape, np.int32)
    node[empty] = entrances = np.arange(0, 2 * count, 2, dtype=np.int32)
    across, down = empty[:, :-1] & empty[:, 1:], empty[:-1] & empty[1:]
    first = np.concatenate([node[:, :-1][across], node[:-1][down]])
    second = np.concatenate([node[:, 1:][across], node[1:][down]])

    def beside(animal: str) -> Nodes:
        cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
        near = cv2.dilate((field == ord(animal)).view(np.uint8), cross)
        return np.asarray(node[empty & (near > 0)])

    tails = np.concatenate([entrances, first + 1, second + 1])
    heads = np.concatenate([entrances + 1, second, first])
    return 2 * count, tails, heads, beside("W"), beside("S") + 1


def by_pymaxflow(field: Cells) -> int:
    nodes, tails, heads, starts, ends = network(field)
    graph = maxflow.GraphInt(nodes, len(tails))
    graph.add_nodes(nodes)
    graph.add_edges(tails, heads, np.ones_like(tails), np.zeros_like(tails))
    graph.add_grid_tedges(starts, 1, 0)
    graph.add_grid_tedges(ends, 0, 1)
    return int(graph.maxflow())


def by_or_tools(field: Cells) -> int:
    source, tails, heads, starts, ends = network(field)
    sink = source + 1
    tails = np.concatenate([tails, np.full_like(starts, source), ends])
    heads = np.concatenate([heads, starts, np.full_like(ends, sink)])
    graph = max_flow.SimpleMaxFlow()
    graph.add_arcs_with_capacity(tails, heads, np.ones(len(tails), np.int64))
    graph.solve(source, sink)
    return int(graph.optimal_flow())


def cut(solve: Callable[[Cells], int], field: Cells) -> Result:
    started = time.perf_counter()
    size = solve(field)
    return time.perf_counter() - started, str(size).encode()


def answer(request: str) -> float:
    job, *numbers, name = request.rstrip("\n").split(" ", 6)
    rows, cols, seed_row, seed_col, calls = map(int, numbers)
    cells = np.fromfile(name, np.uint8).reshape(rows, cols)
    jobs: dict[str, Callable[[], Result]] = {
        "flood": lambda: flood(cells, (seed_col, seed_row), calls),
        "PyMaxflow": lambda: cut(by_pymaxflow, cells),
        "OR-tools": lambda: cut(by_or_tools, cells),
    }
    seconds, result = jobs[job]()
    Path(name).write_bytes(result)
    return seconds


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for line in sys.stdin:
        print(answer(line), flush=True)
