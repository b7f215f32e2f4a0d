"""OpenCV's side of the `operations` group, and SciPy's answers for the operations on blobs.

Each request is a line of fields parted by tabs, and gets a line in reply:

    versions
    load ROWS COLS FILE       FILE holds the samples, and then the seed as a grid
    check ROW FILE            compares each answer with the doubles in FILE, and lists OpenCV's calls
    time ROW CALL SECONDS     gives the seconds that a call takes, over a batch that long

The inputs and the rows have the names that they have in src/operations.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import cv2
import numpy as np
import scipy  # type: ignore[import-untyped]
from numpy.typing import NDArray
from scipy import ndimage

Image = NDArray[Any]
INNER = np.s_[3:-4, 5:-6]
THRESHOLD = 128
LEAST = 4
EIGHT_WAYS = np.ones((3, 3))


@dataclass
class Call:
    name: str
    run: Callable[[], Any]
    # Turns what `run` gives into our form of the answer. It is not timed.
    read: Callable[[Any], Any] = lambda result: result


class Inputs:
    def __init__(self, grey: Image, seed: Image) -> None:
        self.grey = grey
        self.map: Image = (grey < THRESHOLD).astype(np.uint8)
        self.walls: Image = 1 - self.map
        self.other: Image = self.map[::-1].copy()
        self.seed = tuple(int(at) for at in np.argwhere(seed)[0][::-1])
        self.out: Image = self.map.copy()


def call(
    function: Callable[..., Any], *args: object, read: Callable[[Any], Any] | None = None
) -> Call:
    """Passes arguments by position and with no Python frame, which is the quickest way in."""
    plain = Call(f"cv::{function.__name__}", partial(function, *args))
    return Call(plain.name, plain.run, read) if read else plain


def top_first(rect: Image) -> list[int]:
    x, y, width, height = rect
    return [y, x, height, width]


def simple_calls(inputs: Inputs) -> dict[str, Call]:
    cells, walls, other, out = inputs.map, inputs.walls, inputs.other, inputs.out
    rows, cols = cells.shape
    speck, empty, twin = np.zeros_like(cells), np.zeros_like(cells), cells.copy()
    speck[rows // 2, cols // 2] = 1
    changed, inner, out_inner = cv2.bitwise_xor(cells, speck), cells[INNER], out[INNER]
    piece, sprite, part = walls[INNER].copy(), other[INNER].copy(), inner.copy()
    turned, points = cells.T.copy(), np.zeros((int(walls.sum()), 2), np.int32)
    ends = [np.array([[0, 0], [cols - 1, at * rows // 16]], np.int32) for at in range(16)]
    constant = cv2.BORDER_CONSTANT

    def whole(_: object) -> Image:
        return out

    def misses(first: Image, second: Image, both: Image) -> Call:
        return Call(
            "cv::bitwise_and", lambda: not cv2.hasNonZero(cv2.bitwise_and(first, second, both))
        )

    def threshold(kind: type) -> Call:
        grey: Image = inputs.grey.astype(kind)
        below = cv2.THRESH_BINARY_INV
        return call(
            cv2.threshold, grey, THRESHOLD - 1, 1, below, grey.copy(), read=lambda both: both[1]
        )

    return {
        "`copy_into`, a plain copy": call(cv2.copyTo, other, None, out),
        "`invert`": call(cv2.bitwise_not, out, out, read=lambda result: result & 1),
        "`combine`": call(cv2.bitwise_xor, out, other, out),
        "`count`": call(cv2.countNonZero, cells),
        "`any`": call(cv2.hasNonZero, empty, read=lambda found: not found),
        "`==`": call(cv2.norm, cells, twin, cv2.NORM_INF, read=lambda most: most == 0),
        "`intersects`": misses(cells, walls, out),
        "`is_subset`": Call(
            "cv::subtract", lambda: not cv2.hasNonZero(cv2.subtract(cells, twin, out))
        ),
        "`collides_at`": misses(inner, piece, part),
        "`bounds`": call(cv2.boundingRect, speck, read=top_first),
        "`diff_bounds`": Call(
            "cv::boundingRect",
            lambda: cv2.boundingRect(cv2.bitwise_xor(cells, changed, out)),
            top_first,
        ),
        "`cells`": call(cv2.findNonZero, walls, points, read=lambda found: found[..., ::-1]),
        "`fill_rect`": call(cv2.rectangle, out, (5, 3), (cols - 7, rows - 5), 1, cv2.FILLED),
        "`combine_at`": call(cv2.bitwise_xor, out_inner, sprite, out_inner, read=whole),
        "`paste_masked`": call(cv2.copyTo, sprite, piece, out_inner, read=whole),
        "`crop_into`": call(cv2.copyTo, inner, None, part),
        "`draw_line`, 16 times": call(cv2.polylines, out, ends, False, 1),
        "`shift` up": call(cv2.copyMakeBorder, cells[1:], 0, 1, 0, 0, constant, out, 0),
        "`shift` left": call(cv2.copyMakeBorder, cells[:, 1:], 0, 0, 0, 1, constant, out, 0),
        "`shift` down and right, filling": call(
            cv2.copyMakeBorder, cells[:-7, :-45], 7, 0, 45, 0, constant, out, 1
        ),
        "`flip` top to bottom": call(cv2.flip, cells, 0, out),
        "`flip` left to right": call(cv2.flip, cells, 1, out),
        "`turn_into`": call(cv2.rotate, cells, cv2.ROTATE_90_CLOCKWISE, turned),
        "`transpose_into`": call(cv2.transpose, cells, turned),
        "`import_samples`, `u8`": threshold(np.uint8),
        "`import_samples`, `i16`": threshold(np.int16),
        "`import_samples`, `f32`": threshold(np.float32),
    }


def morphology_calls(inputs: Inputs) -> dict[str, list[Call]]:
    calls, out = {}, inputs.out
    outside_clear = (cv2.BORDER_CONSTANT, 0)
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))

    def by_distance(dilates: bool, metric: int, radius: int) -> Call:
        """Thresholds each cell's distance from a wall. To erode, the outside is one too."""
        cells = inputs.map if dilates else np.pad(inputs.map, 1)
        distances, marks = cells.astype(np.float32), cells.copy()
        measure = partial(cv2.distanceTransform, cells, metric, cv2.DIST_MASK_PRECISE, distances)
        relation, inside = (cv2.CMP_LE, np.s_[:, :]) if dilates else (cv2.CMP_GT, np.s_[1:-1, 1:-1])
        compare: Callable[..., Any] = cv2.compare
        return Call(
            "cv::distanceTransform",
            lambda: compare(measure(), radius + 0.001, relation, marks),
            lambda result: result[inside] & 1,
        )

    for grow, cells in (cv2.dilate, inputs.walls), (cv2.erode, inputs.map):
        verb, dilates = grow.__name__, grow is cv2.dilate
        for radius in 1, 3, 15:
            down, right = np.ogrid[-radius : radius + 1, -radius : radius + 1]
            disc = (down**2 + right**2 <= radius**2).astype(np.uint8)
            calls[f"`{verb}_into`, square, by {radius}"] = [
                call(grow, cells, np.ones_like(disc), out, (-1, -1), 1, *outside_clear)
            ]
            calls[f"`{verb}_into`, diamond, by {radius}"] = [
                call(grow, cells, cross, out, (-1, -1), radius, *outside_clear),
                by_distance(dilates, cv2.DIST_L1, radius),
            ]
            if radius > 1:
                calls[f"`{verb}_disc_into` by {radius}"] = [
                    call(grow, cells, disc, out, (-1, -1), 1, *outside_clear),
                    by_distance(dilates, cv2.DIST_L2, radius),
                ]
    return calls


def in_order(labels: Image) -> Image:
    """Numbers the regions in the order of their first cells."""
    found, firsts = np.unique(labels[labels > 0], return_index=True)
    numbers = np.zeros(labels.max() + 1, int)
    numbers[found[np.argsort(firsts)]] = np.arange(1, len(found) + 1)
    return np.asarray(numbers[labels])


def search_calls(inputs: Inputs) -> dict[str, Call]:
    cells, walls, out = inputs.map, inputs.walls, inputs.out
    labels, framed = walls.astype(np.int32), np.pad(walls, 1)
    measure = partial(cv2.connectedComponentsWithStats, walls, labels)
    frame = partial(cv2.copyMakeBorder, walls, 1, 1, 1, 1, cv2.BORDER_CONSTANT, framed, (0,))

    def records(result: tuple[int, Image, Image, Image]) -> list[list[float]]:
        _, _, stats, centroids = result
        return sorted(
            [*top_first(stat[:4]), y, x]
            for stat, (x, y) in zip(stats[1:], centroids[1:], strict=True)
        )

    def retain() -> Image:
        is_kept = measure()[2][:, cv2.CC_STAT_AREA] >= LEAST
        is_kept[0] = False
        return np.take(is_kept.view(np.uint8), labels, out=out, mode="wrap")

    def flood(image: Image, seed: tuple[int, ...]) -> Image:
        return cv2.floodFill(image, None, seed, (2,), flags=4)[1]

    def count(image: Image, ways: int) -> Call:
        return call(cv2.connectedComponents, image, labels, ways, read=lambda result: result[0] - 1)

    with_stats = "cv::connectedComponentsWithStats"
    copy = call(cv2.copyTo, cells, None, out).run
    return {
        "`regions` of open cells, counted": count(cells, 4),
        "`regions` of walls, counted": count(walls, 8),
        "`regions` of walls, with bounds": Call(
            with_stats, measure, lambda result: [record[:4] for record in records(result)]
        ),
        "`with_centroids`": Call(with_stats, measure, records),
        "`next_with_cells`, to label cells": call(
            cv2.connectedComponents, walls, labels, read=lambda result: in_order(result[1])
        ),
        "`retain_regions`": Call(with_stats, retain),
        "`fill_holes`": Call(
            "cv::floodFill", lambda: flood(frame(), (0, 0)), lambda image: image[1:-1, 1:-1] != 2
        ),
        "`flood_into`": Call(
            "cv::floodFill", lambda: flood(copy(), inputs.seed), lambda image: image == 2
        ),
    }


def scipy_answers(inputs: Inputs) -> dict[str, Callable[[], Any]]:
    walls = inputs.walls
    labels, count = ndimage.label(walls, EIGHT_WAYS)

    def bounds() -> list[list[int]]:
        spans = ndimage.find_objects(labels)
        return [[y.start, x.start, y.stop - y.start, x.stop - x.start] for y, x in spans]

    def with_centroids() -> list[list[float]]:
        centroids = ndimage.center_of_mass(walls, labels, range(1, count + 1))
        return sorted(
            [*rect, *centroid] for rect, centroid in zip(bounds(), centroids, strict=True)
        )

    return {
        "`regions` of open cells, counted": lambda: ndimage.label(inputs.map)[1],
        "`regions` of walls, counted": lambda: count,
        "`regions` of walls, with bounds": lambda: sorted(bounds()),
        "`with_centroids`": with_centroids,
        "`next_with_cells`, to label cells": lambda: labels,
        "`retain_regions`": lambda: (
            ndimage.sum_labels(walls, labels, range(count + 1))[labels] >= LEAST
        ),
        "`fill_holes`": lambda: ndimage.binary_fill_holes(walls),
    }


class Bench:
    def __init__(self, rows: int, cols: int, file: str) -> None:
        self.inputs = inputs = Inputs(*np.fromfile(file, np.uint8).reshape(2, rows, cols))
        single = simple_calls(inputs) | search_calls(inputs)
        self.calls = {row: [only] for row, only in single.items()} | morphology_calls(inputs)
        self.scipy = scipy_answers(inputs)

    def check(self, row: str, file: str) -> str:
        expected, calls = np.fromfile(file), self.calls.get(row, [])

        def compare(name: str, answer: object) -> None:
            found = np.asarray(answer, float).ravel()
            if found.shape != expected.shape or np.abs(found - expected).max(initial=0) > 1e-9:
                sys.exit(f"{row}: {name} has another answer at {self.inputs.map.shape}")

        for each in calls:
            self.inputs.out[:] = self.inputs.map
            compare(each.name, each.read(each.run()))
        if row in self.scipy:
            compare("SciPy", self.scipy[row]())
        return "\t".join(each.name for each in calls)

    def time(self, row: str, name: str, seconds: float) -> float:
        """As `batch` in src/timing.rs."""
        run = next(each.run for each in self.calls[row] if each.name == name)

        def each_of(calls: int) -> float:
            started = time.perf_counter()
            for _ in range(calls):
                run()
            return (time.perf_counter() - started) / calls

        first = each_of(1)
        return first if first >= 7 * seconds else each_of(max(1, int(seconds / first)))


def serve() -> None:
    cv2.setNumThreads(1)
    for line in sys.stdin:
        match line.rstrip("\n").split("\t"):
            case ["versions"]:
                reply = f"OpenCV {cv2.__version__}; blobs agree with SciPy {scipy.__version__}"
            case ["load", rows, cols, file]:
                bench = Bench(int(rows), int(cols), file)
                reply = "\t".join(bench.calls.keys() | bench.scipy.keys())
            case ["check", row, file]:
                reply = bench.check(row, file)
            case ["time", row, name, seconds]:
                reply = str(bench.time(row, name, float(seconds)))
            case _:
                sys.exit(f"there is no request {line!r}")
        print(reply, flush=True)


if __name__ == "__main__":
    serve()
