"""Seeded maps and images, for the four jobs."""

from math import dist
from random import Random

Picture = list[list[bool]]

IN_LOCKED_ROOM = (70, 70)


def packed(picture: Picture) -> bytes:
    """As in a PBM file: each row is whole bytes, with its first cell in the top bit."""
    return bytes(
        sum(cell << 7 - at for at, cell in enumerate(row[start : start + 8]))
        for row in picture
        for start in range(0, len(row), 8)
    )


def noise(rows: int, cols: int) -> Picture:
    rng = Random(rows * cols)
    return [[rng.random() < 0.5 for _ in range(cols)] for _ in range(rows)]


def rooms() -> Picture:
    """The floor of 64 rooms on 128 x 128. Most walls have a door, and one room has none."""
    rng = Random(128)
    floor = [[r % 16 != 15 and c % 16 != 15 for c in range(128)] for r in range(128)]
    for wall in range(15, 127, 16):
        for start in range(0, 128, 16):
            floor[wall][start + int(rng.random() * 15)] = rng.random() < 0.8
            floor[start + int(rng.random() * 15)][wall] = rng.random() < 0.8
    for along in range(64, 80):
        for wall in (63, 79):
            floor[wall][along] = floor[along][wall] = False
    return floor


def warm_rings(rows: int, cols: int) -> bytes:
    """A byte a pixel: rings, which have holes to fill, and specks to drop, on a noisy ground."""
    rng = Random(rows * cols)
    rings = [((rng.random() * rows, rng.random() * cols), 2 + rng.random() * 4) for _ in range(8)]

    def sample(cell: tuple[int, int]) -> int:
        on_ring = any(abs(dist(cell, centre) - radius) < 1 for centre, radius in rings)
        return int(rng.random() * 115) + (140 if on_ring or rng.random() < 0.01 else 0)

    return bytes(sample((r, c)) for r in range(rows) for c in range(cols))


def warm_squares(rows: int, cols: int) -> list[int]:
    """Squares of warm samples with a few cold ones, on a ground with a few warm ones."""
    rng = Random(rows * cols)
    cells = ((r, c) for r in range(rows) for c in range(cols))
    return [200 * ((r % 12 < 7 and c % 11 < 6) ^ (rng.random() < 0.05)) for r, c in cells]
