"""What each grid operation and each job may cost on the Cortex-M0, and where drawing falls short."""

from tools import M0, Cpu, expect_within, print_table

# Two figures for each name.
Costs = dict[str, tuple[int, int]]

# Instructions, and bytes of flash.
OPERATIONS: Costs = {
    "`get`": (34, 65),
    "`set`": (72, 150),
    "`fill`": (1_200, 320),
    "`copy_into`": (1_400, 660),
    "`invert`": (1_500, 190),
    "`combine`": (2_800, 240),
    "`intersects`, when none do": (1_800, 300),
    "`count`": (6_000, 290),
    "`cells`, all of them": (38_000, 230),
    "`bounds`": (3_100, 1_100),
    "`diff_bounds`, when none differ": (1_900, 1_300),
    "`fill_rect`, 40 × 100": (2_600, 440),
    "`combine_at`, 16 × 16": (1_700, 1_300),
    "`combine_at`, 64 × 128": (12_000, 1_300),
    "`paste_masked`, 16 × 16": (1_900, 1_100),
    "`collides_at`, 16 × 16": (2_300, 2_400),
    "`crop_into`, 40 × 100": (8_200, 1_700),
    "`window`": (700, 490),
    "`shift` left by 1": (13_000, 4_200),
    "`shift` right by 1": (13_000, 4_200),
    "`shift` up by 1": (1_700, 4_200),
    "`shift` by (5, 37), wrapping": (27_000, 4_200),
    "`flip` left to right": (8_400, 1_600),
    "`flip` top to bottom": (1_500, 1_600),
    "`transpose_into`": (46_000, 1_500),
    "`turn_into`": (46_000, 1_600),
    "`dilate_into`, square, by 1": (24_000, 4_800),
    "`dilate_into`, square, by 15": (150_000, 4_800),
    "`dilate_into`, diamond, by 1": (24_000, 4_800),
    "`dilate_into`, diamond, by 15": (270_000, 4_800),
    "`erode_into`, square, by 3": (69_000, 4_800),
    "`dilate_disc_into`, by 3": (130_000, 2_900),
    "`dilate_disc_into`, by 15": (560_000, 2_900),
    "`export_bytes`": (20_000, 660),
    "`import_bytes`": (18_000, 590),
    "`export_pages`": (46_000, 840),
    "`export_page`, 128 columns": (5_700, 760),
    "`import_pages`": (48_000, 980),
    "`import_samples`, a threshold on bytes": (97_000, 590),
    "`export_samples`, a row of 128 bytes": (1_900, 890),
    "`line`, 118 cells": (6_000, 860),
    "`first_on_line`, 118 clear cells": (18_000, 1_100),
    "`Planner::plan`, across 32 rooms": (99_000, 8_200),
    "`flood_into`, 32 rooms": (93_000, 3_100),
    "`path`, across 32 rooms": (2_600_000, 2_400),
    "`distances_into`, 8 × 128": (55_000, 1_800),
    "`regions`, 15 rings": (170_000, 2_600),
    "`regions`, with centroids": (180_000, 2_600),
    "`retain_regions`, 15 rings": (190_000, 3_700),
    "`fill_holes`, 15 rings": (110_000, 2_900),
    "`Bitboard::step`": (43, 150),
    "`Bitboard::flip` left to right": (73, 150),
    "`Bitboard::transpose`": (54, 110),
    "`Bitboard::king_moves`": (47, 91),
    "`Bitboard::knight_moves`": (70, 150),
    "`Bitboard::rook_rays`": (210, 400),
    "`Bitboard::bishop_rays`": (190, 420),
}

# Instructions, and bytes of RAM.
JOBS: Costs = {
    "A route across 128 × 128": (400_000, 6_400),
    "A display's update, 64 × 128": (58_000, 3_100),
    "A sensor's blobs, 48 × 64": (190_000, 6_000),
    "Reversi, 5 plies": (2_000_000, 570),
}

# The scenes that miss their target of 1×, each with the ratio that it must keep on both CPUs. They
# are drawn a pixel at a time, and a grid loads its size for each, where a `Framebuffer`'s is constant.
MISSED = {
    "100 single pixels": 0.63,
    "Text, 6 × 10": 0.95,
    "Text, 10 × 20": 0.95,
    "Line": 0.87,
    "Line, horizontal": 0.87,
    "Line, 5 thick": 0.87,
    "Line, clipped": 0.9,
}


def report(title: str, units: tuple[str, str], costs: dict[Cpu, Costs], budgets: Costs) -> None:
    """Prints a table, and fails unless every name has a budget and a figure within it."""
    rows: list[list[str | int]] = [
        [name, *(figure for cpu in costs for figure in costs[cpu][name])] for name in costs[M0]
    ]
    print_table([title, *(f"{cpu.name}: {unit}" for cpu in costs for unit in units)], rows)

    missing = (None, None)
    expect_within(
        (f"{name}, {unit}", budgets.get(name, missing)[at], costs[M0].get(name, missing)[at])
        for name in costs[M0] | budgets
        for at, unit in enumerate(units)
    )


Row = list[str | int | None]


def times(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.2f}×"


def publish(heads: list[str], rows: list[Row]) -> None:
    print_table(heads, rows)
