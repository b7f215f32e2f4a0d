"""Counts each operation's instructions and flash, called from C, beside the plain C in ../plain."""

import re
import sys
from argparse import ArgumentParser
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from statistics import geometric_mean

import profiles
import uno
from budgets import Row, print_table, publish, target, times
from plain import PLAIN, compiled, plain_objects
from tools import (
    CPUS,
    M0,
    M4,
    RV32,
    WORK,
    Args,
    Cpu,
    c_library,
    c_program,
    emulate,
    flash,
    gcc,
    run,
)

Size = tuple[int, int]
SIZES = [(64, 128), (48, 84), (250, 122)]

# With `-icount shift=10` an instruction takes 1,024 ns, which is many ticks of each machine's timer.
TICKS_AN_INSTRUCTION = {M0: 1024 / 62.5, M4: 1024 / 40, RV32: 1024 / 100}


@dataclass(frozen=True)
class Operation:
    """A row of operations.h."""

    number: int
    id: str
    name: str
    picture: str

    def has_size(self, size: Size) -> bool:
        return size == SIZES[0] or self.picture not in ("MAZE", "BOARD")


ROWS = re.findall(
    r'^ROW\((\w+), "(.+?)", (\w+)', (PLAIN / "operations.h").read_text(), re.MULTILINE
)
ALL = [Operation(number, *row) for number, row in enumerate(ROWS)]
JOBS = ALL[:11]
CHECKS = [each for each in ALL if each.id.startswith("check_")]

# The library's instructions, and plain C's.
Counts = dict[Operation, tuple[int, int]]


def with_room(cpu: Cpu) -> Cpu:
    """A micro:bit with RAM for the larger sizes, and for plain C's byte a cell."""
    return replace(M0, qemu=f"{M0.qemu} -global nrf51-soc.sram-size=0x400000") if cpu == M0 else cpu


@cache
def image(cpu: Cpu) -> Path:
    return c_program(
        with_room(cpu), "measure", compiled(cpu, PLAIN / "measure.c"), *plain_objects(cpu)
    )


def request(size: Size, operations: list[Operation]) -> bytes:
    return b"".join(bytes([*size, each.number]) for each in operations) + b"\0"


def count(cpu: Cpu, size: Size, operations: list[Operation]) -> Counts:
    chosen = [each for each in operations if each.has_size(size)]
    done = emulate(with_room(cpu), image(cpu), "", request(size, chosen), "-icount", "shift=10")
    counts, faults = {}, []
    for operation, line in zip(chosen, done.stdout.decode().splitlines(), strict=True):
        *ticks, results = line.split()
        library, plain, nothing = (round(int(each) / TICKS_AN_INSTRUCTION[cpu]) for each in ticks)
        counts[operation] = library - nothing, plain - nothing
        if results != "same":
            faults.append(
                f"FAILED: {cpu.name}, {size}, {operation.name}: the results are {results}"
            )
    if faults:
        sys.exit("\n".join(faults))
    return counts


@cache
def flash_of(cpu: Cpu, function: str) -> int:
    """The flash of an image that has just this function of measure.c."""
    objects = [compiled(cpu, PLAIN / "measure.c"), *plain_objects(cpu), c_library(with_room(cpu))]
    link: Args = ["-nostdlib", f"-Wl,-e,{function}", *objects, "-lgcc"]
    run([*gcc(cpu), *link, "-o", WORK / "one-call"])
    return flash(WORK / "one-call")


def speeds(counts: Counts) -> dict[Operation, float]:
    return {operation: plain / library for operation, (library, plain) in counts.items()}


def costs(
    cpu: Cpu, operations: list[Operation], first: Counts, others: dict[str, Counts]
) -> tuple[list[str], list[Row]]:
    """A table's heads and rows."""
    heads = ["Called from C", "Instructions", "Plain C", "Speed", *others, "Flash, B"]
    ratios = [speeds(counts) for counts in (first, *others.values())]
    return heads, [
        [
            each.name,
            *first[each],
            *(times(column.get(each)) for column in ratios),
            flash_of(cpu, f"library_{each.id}"),
        ]
        for each in operations
    ]


def at_sizes(cpu: Cpu, sizes: list[Size], operations: list[Operation]) -> dict[str, Counts]:
    return {"At {} × {}".format(*size): count(cpu, size, operations) for size in sizes}


def summary(cpu: Cpu, counts: Counts) -> tuple[float, float, int]:
    """The eleven jobs' mean and worst speeds, and their mean flash."""
    ratios = [speeds(counts)[each] for each in JOBS]
    mean_flash = geometric_mean(flash_of(cpu, f"library_{each.id}") for each in JOBS)
    return geometric_mean(ratios), min(ratios), round(mean_flash)


def check() -> None:
    counts = {cpu: count(cpu, SIZES[0], ALL) for cpu in CPUS}
    others = at_sizes(M0, SIZES[1:], ALL) | {cpu.name: counts[cpu] for cpu in CPUS[1:]}
    publish(*costs(M0, [each for each in ALL if each not in CHECKS], counts[M0], others))
    publish(["A C call's checks", "Instructions"], [[c.name[8:], counts[M0][c][0]] for c in CHECKS])

    summaries = {cpu: summary(cpu, counts[cpu]) for cpu in CPUS}
    heads = ["The eleven jobs", "Mean speed", "Worst speed", "Mean flash, B"]
    publish(heads, [[cpu.name, times(s[0]), times(s[1]), *s[2:]] for cpu, s in summaries.items()])
    mean, worst, mean_flash = summaries[M0]
    target(mean >= 0.95 and worst >= 0.4, "the M0 has 0.95 of plain C's speed, and 0.4 at worst")
    target(mean_flash <= 1200, "a call takes 1,200 B of flash or less, on average")


def tune() -> None:
    parser = ArgumentParser(prog="tests/firmware/plain/run", description=__doc__)
    parser.add_argument("names", nargs="*", help="parts of names; with none, the eleven jobs")
    parser.add_argument("--cpu", choices=("m0", "m4", "rv32", "uno"), default="m0")
    parser.add_argument(
        "--size", nargs=2, type=int, metavar=("ROWS", "COLS"), help="48 80 to 255 255"
    )
    parser.add_argument("--hot", action="store_true", help="print the library's hottest code")
    options = parser.parse_args()
    if options.cpu == "uno":
        names = [name for name in uno.JOBS if any(part in name for part in options.names or [""])]
        print_table(uno.HEADS, [uno.row(name, *uno.measure(name)) for name in names])
        return
    cpu = {"m0": M0, "m4": M4, "rv32": RV32}[options.cpu]
    size, *sizes = [tuple(options.size)] if options.size else SIZES
    chosen = [each for each in ALL if any(part in each.name for part in options.names)]
    if options.names and not chosen:
        parser.error("no operation has such a name")
    chosen = [each for each in chosen or JOBS + CHECKS if each.has_size(size)]

    counts = count(cpu, size, chosen)
    if options.hot:
        traced = profiles.trace(with_room(cpu), image(cpu), "", request(size, chosen))[1]
        for operation, profile in zip(chosen, traced[::3], strict=True):
            profiles.show(cpu, operation.name, profile)
    print_table(*costs(cpu, chosen, counts, at_sizes(cpu, sizes, chosen)))
    if not options.names:
        print("Mean {:.2f}×, worst {:.2f}×, {} B".format(*summary(cpu, counts)))


if __name__ == "__main__":
    tune()
