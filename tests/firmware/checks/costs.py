"""The puzzles' flash, RAM and instructions on each CPU."""

from collections.abc import Callable

import c_costs
import c_library
import inputs
from budgets import Row, publish, target
from profiles import instructions
from tools import (
    CPUS,
    M0,
    M4,
    Cpu,
    c_program,
    command,
    emulate,
    expect,
    flash,
    run,
    rust_image,
    section_bytes,
    symbols,
)

# Tracing is slow, so instructions are counted on 8,000 cells at the judges' full widths.
CELLS = 8000
COUNTED = {
    "wolves": inputs.field(16, 500),
    "bomberman": inputs.bombs(40, 200, 5),
    "rook": inputs.BOARD,
}

C_STREAM = [f"gridbits_stream_{name}" for name in ("init", "push", "finish")]

Measure = Callable[[Cpu], float | None]


def flash_of(name: str) -> Measure:
    return lambda cpu: flash(rust_image(cpu, name))


def ram(puzzle: str) -> Measure:
    def measure(cpu: Cpu) -> float:
        image = rust_image(cpu)
        return int(emulate(cpu, image, f"solve-unheard {puzzle}", inputs.LARGEST[puzzle]).stderr)

    return measure


def counted(job: str, given: bytes = b"") -> Measure:
    return lambda cpu: instructions(cpu, rust_image(cpu), job, given)


def a_cell(job: str, puzzle: str) -> Measure:
    return lambda cpu: instructions(cpu, rust_image(cpu), job, COUNTED[puzzle]) / CELLS


def per_cell(puzzle: str, piece: int) -> Measure:
    return a_cell(f"count {puzzle} {piece}", puzzle)


def on(only: Cpu, measure: Measure) -> Measure:
    return lambda cpu: measure(cpu) if cpu == only else None


def c_rook_instructions(cpu: Cpu) -> float:
    return instructions(cpu, c_program(cpu, "puzzles", c_library.PUZZLES), "", b"-")


def growth_a_method(smaller: str, larger: str) -> Measure:
    def measure(cpu: Cpu) -> float:
        one, two = rust_image(cpu, smaller), rust_image(cpu, larger)
        return (flash(two) - flash(one)) / symbols(two)["METHODS"]

    return measure


def static_grid(cpu: Cpu) -> float:
    image = rust_image(cpu, "static_grid")
    expect(section_bytes(image, ".bss") >= 4000, f"{cpu.name}: an empty static grid is in .bss")
    return flash(image) - section_bytes(image, ".text")


SECOND_CAPACITY = on(M0, growth_a_method("one_capacity", "two_capacities"))
SECOND_SIZE = on(M0, growth_a_method("one_size", "two_sizes"))

# Each has a name, the Cortex-M0's target if there is one, and how it is measured.
COSTS: list[tuple[str, int | None, Measure]] = [
    ("Rook check on bitboards: flash, B", 400, flash_of("rook_check")),
    ("Rook check on bitboards: instructions", 200, counted("count-rook-check")),
    (
        "Rook check from C: flash, B",
        500,
        on(M0, lambda _: c_costs.flash_of("gridbits_rook_by_pointer")),
    ),
    ("Rook check from C: instructions", 250, on(M0, c_rook_instructions)),
    ("All three puzzles, text to text: flash, B", 3840, flash_of("puzzles")),
    ("The same from C: flash, B", 4864, on(M0, lambda _: c_costs.flash_of(*C_STREAM))),
    ("Rook: RAM, B", 1024, ram("rook")),
    ("Wolves, 500 × 500: RAM, B", 1024, ram("wolves")),
    ("Bomberman, 200 × 200: RAM, B", 1024, ram("bomberman")),
    ("Rook: instructions a board of text", 8000, counted("count rook 256", inputs.BOARD)),
    ("Wolves: instructions a cell", 25, per_cell("wolves", 256)),
    ("Bomberman: instructions a cell", 25, per_cell("bomberman", 256)),
    ("Wolves, a byte at a time: instructions a cell", 90, per_cell("wolves", 1)),
    ("Bomberman, a byte at a time: instructions a cell", 90, per_cell("bomberman", 1)),
    ("A second `OwnedGrid` capacity: flash, B a method", 40, SECOND_CAPACITY),
    ("A second size of `Grid!`: flash, B a method", None, SECOND_SIZE),
    ("An empty `static` grid: flash, B", 0, static_grid),
    ("Plain wolves, a byte a cell: flash, B", None, on(M4, flash_of("plain"))),
    ("Plain wolves: instructions a cell", None, on(M4, a_cell("plain", "wolves"))),
]


def check() -> None:
    if M4 in CPUS:
        plain = emulate(M4, rust_image(M4), "plain", COUNTED["wolves"]).stdout
        host = run([command(), "wolves"], COUNTED["wolves"]).stdout
        expect(plain == host, "the plain solver is right")

    measured = {name: [measure(cpu) for cpu in CPUS] for name, _, measure in COSTS}
    rows: list[Row] = [[name, *figures] for name, figures in measured.items()]
    publish(["Cost", *(cpu.name for cpu in CPUS)], rows)
    for name, most, _ in COSTS:
        if most is not None:
            on_m0 = measured[name][0]
            target(on_m0 is not None and on_m0 <= most, f"{name}: at most {most:,} on the M0")
