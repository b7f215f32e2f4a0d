"""Counts the cycles of the jobs in ../plain/uno.c."""

from budgets import Row, publish, target, times
from plain import PLAIN, plain_objects
from tools import UNO, c_program, flash, run_c

PAGES = "`export_pages`, 64 × 128"
PATHS = {
    f"`path`, four ways, {name}, {side} × {side}": f"path({picture},{side})"
    for side in (16, 32)
    for name, picture in (("rooms", "ROOMS"), ("a maze", "MAZE"))
}
JOBS = {
    PAGES: "pages()",
    "A game's frame": "frame()",
    **PATHS,
    "`Planner::plan`, rooms, 32 × 32": "plan()",
}
HEADS = ["On the Uno", "Cycles", "Plain C", "Speed", "The program's flash, B"]


def measure(name: str) -> tuple[int, int | None, int]:
    """The library's cycles, plain C's, and the flash."""
    source = [f"-DJOB={JOBS[name]}", "-fdata-sections", str(PLAIN / "uno.c")]
    image = c_program(UNO, "cycles", *source, *plain_objects(UNO))
    *cycles, _ram = map(int, run_c(UNO, image).stderr.split())
    plain = cycles.pop() if name in PATHS else None
    return sum(cycles), plain, flash(image)


def row(name: str, cycles: int, plain: int | None, size: int) -> Row:
    return [name, cycles, plain, times(plain and plain / cycles), size]


def check() -> None:
    costs = {name: measure(name) for name in JOBS}
    publish(HEADS, [row(name, *figures) for name, figures in costs.items()])
    target(costs[PAGES][0] <= 60_000, "the Uno exports a screen's pages in 60,000 cycles")
