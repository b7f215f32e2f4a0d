"""Small jobs, from Rust and from C, beside the loops that they replace: see ../small."""

from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import profiles
from budgets import Row, publish, target, times
from tools import (
    C_CPUS,
    HERE,
    M0,
    UNO,
    WORK,
    Args,
    build,
    c_library,
    c_program,
    expect,
    flash,
    gcc,
    run,
    run_c,
)

SMALL = HERE / "small"
WAYS = ("by_hand", "from_c", "from_rust")


@dataclass(frozen=True)
class Cost:
    instructions: int
    flash: int


@dataclass(frozen=True)
class Job:
    name: str
    costs: dict[str, Cost]

    def speed(self, way: str) -> float:
        return self.costs["by_hand"].instructions / self.costs[way].instructions


def objects() -> list[Path]:
    """The three ways of doing each job. Rust's archive loses the sections that C's linker trips on."""
    in_c = [WORK / "small-jobs.o", WORK / "small-by_hand.o"]
    for made, source in zip(in_c, ("jobs.c", "by_hand.c"), strict=True):
        run([*gcc(M0), "-ffreestanding", "-fdata-sections", "-c", SMALL / source, "-o", made])
    in_rust = WORK / "libsmall.a"
    strip = ["-R.ARM.exidx*", "-R.note.GNU-stack"]
    run([f"{M0.cross}objcopy", *strip, build(M0, "small") / in_rust.name, in_rust])
    return [*in_c, in_rust]


def flash_of(function: str, parts: list[Path]) -> int:
    """The flash of an image that has just this function."""
    link: Args = ["-nostdlib", f"-Wl,-e,{function}", *parts, c_library(M0), "-lgcc"]
    run([*gcc(M0), *link, "-o", WORK / "one-call"])
    return flash(WORK / "one-call")


def measure() -> list[Job]:
    parts = objects()
    done, traces = profiles.trace(M0, c_program(M0, "small", *parts))
    lines = [line.split(" ", 2) for line in done.stdout.decode().splitlines()]
    wrong = [name for verdict, _, name in lines if verdict != "same"]
    expect(not wrong, " ".join([f"{len(lines)} small jobs give one result in three ways", *wrong]))
    remaining = iter(traces)
    return [
        Job(
            name,
            {
                way: Cost(
                    profiles.count(M0, f"{way}_{job}", next(remaining)),
                    flash_of(f"{way}_{job}", parts),
                )
                for way in WAYS
            },
        )
        for _, job, name in lines
    ]


def check_jobs() -> None:
    jobs = measure()
    heads = ["Small job", "Plain C: instructions", "Flash, B"]
    heads += ["From Rust: speed", "Rust's flash, B", "From C: speed", "C's flash, B"]
    rows: list[Row] = []
    for job in jobs:
        row: Row = [job.name, job.costs["by_hand"].instructions, job.costs["by_hand"].flash]
        for way in ("from_rust", "from_c"):
            row += [times(job.speed(way)), job.costs[way].flash]
        rows.append(row)
    publish(heads, rows)

    # The least mean speed, the least speed of any job, and the most mean flash.
    targets = {"from_rust": ("From Rust", 0.9, 0.6, 250), "from_c": ("From C", 0.55, 0.25, 800)}
    rows = []
    missed = []
    for way, (name, least_mean, least_worst, most_flash) in targets.items():
        speeds = [job.speed(way) for job in jobs[:10]]
        mean = geometric_mean(speeds)
        mean_flash = round(geometric_mean(job.costs[way].flash for job in jobs[:10]))
        rows.append([name, times(mean), times(min(speeds)), mean_flash])
        if mean < least_mean or min(speeds) < least_worst or mean_flash > most_flash:
            missed.append(name)
    publish(["The ten small jobs", "Mean speed", "Worst speed", "Mean flash, B"], rows)
    target(not missed, " ".join(["the small jobs meet their targets", *missed]))


def play(*flags: str) -> tuple[bytes, int, int]:
    """What the game prints, its cycles, and its flash."""
    image = c_program(UNO, "game", SMALL / "game.c", *flags)
    done = run_c(UNO, image)
    return done.stdout, int(done.stderr.split()[0]), flash(image)


def check_game() -> None:
    expected, plain_cycles, plain_flash = play("-DBY_HAND")
    printed, cycles, size = play()
    expect(printed == expected and int(printed.split()[0]) > 0, "both games clear the same rows")
    rows: list[Row] = [
        ["By hand", plain_cycles, None, plain_flash],
        ["With the library", cycles, times(plain_cycles / cycles), size],
    ]
    publish(["Falling blocks on the Uno", "Cycles", "Speed", "Flash, B"], rows)
    target(size <= 16_000, "the game takes 16,000 B of flash or less")


def check() -> None:
    check_jobs()
    if UNO in C_CPUS:
        check_game()
