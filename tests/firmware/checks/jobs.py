"""The four jobs of docs/examples run on each CPU, and print what the examples print on the host."""

import struct
from dataclasses import dataclass, field

import pictures
from beside_c import TICKS_AN_INSTRUCTION
from budgets import Row, publish
from tools import CPUS, WORK, Cpu, command, emulate, expect, run, rust_image


@dataclass
class Case:
    # The example's name and arguments, and the files that they name.
    on_host: str
    # The image's arguments, and its input.
    on_chip: str
    given: bytes = b""
    files: dict[str, bytes] = field(default_factory=dict)


def route(start: tuple[int, int], goal: tuple[int, int]) -> Case:
    floor = pictures.rooms()
    text = "".join("".join("@."[cell] for cell in row) + "\n" for row in floor)
    query = (0, "map", 128, 128, start[1], start[0], goal[1], goal[0], 0)
    files = {
        "map": f"type octile\nheight 128\nwidth 128\nmap\n{text}".encode(),
        "queries": ("version 1\n" + "\t".join(map(str, query)) + "\n").encode(),
    }
    on_chip = "route {} {} {} {}".format(*start, *goal)
    return Case("route map queries", on_chip, pictures.packed(floor), files)


def display(job: str, rows: int, cols: int, changed_rows: range, changed_cols: range) -> Case:
    old = pictures.noise(rows, cols)
    new = [
        [cell ^ (r in changed_rows and c in changed_cols) for c, cell in enumerate(row)]
        for r, row in enumerate(old)
    ]
    rasters = {"old": pictures.packed(old), "new": pictures.packed(new)}
    files = {name: b"P4\n%d %d\n" % (cols, rows) + raster for name, raster in rasters.items()}
    option = "" if job == "display" else f"--{job}"
    return Case(
        f"display {option} old new", f"{job} {rows} {cols}", b"".join(rasters.values()), files
    )


def blobs(rows: int, cols: int, threshold: int, least: int) -> Case:
    samples = pictures.warm_rings(rows, cols)
    files = {"image": b"P5\n%d %d\n255\n" % (cols, rows) + samples}
    rule = f"{threshold} {least}"
    return Case(f"blobs image {rule}", f"blobs {rows} {cols} {rule}", samples, files)


def background() -> Case:
    """A thermal array of 24 x 32, whose background is a slope."""
    warmth = pictures.warm_squares(24, 32)
    slope = [3000 + 20 * (at % 32) for at in range(24 * 32)]
    frames = {"image": [sum(pair) for pair in zip(slope, warmth, strict=True)], "slope": slope}
    rasters = {name: struct.pack(">768H", *frame) for name, frame in frames.items()}
    files = {name: b"P5 32 24 4095 " + raster for name, raster in rasters.items()}
    given = b"".join(rasters.values())
    return Case("blobs image 100 4 slope", "background 24 32 100 4", given, files)


# Each job's costs are those of its costliest case.
CASES = {
    "A route across 128 × 128": [
        route((0, 0), (126, 126)),
        route((126, 1), (2, 125)),
        route((70, 125), (57, 3)),
        route((0, 0), pictures.IN_LOCKED_ROOM),
    ],
    "Exploring 64 × 64, a tick": [Case("explore", "explore")],
    "A display's update, 64 × 128": [
        display("display", 64, 128, range(64), range(128)),
        display("display", 64, 128, range(20, 36), range(57, 73)),
        display("display", 29, 37, range(7, 29), range(30, 37)),
        display("display", 29, 37, range(0), range(0)),
    ],
    "The same, as spans of two corners": [display("spans", 64, 128, range(0, 64, 63), range(1))],
    "E-paper, 16 × 16 of 64 × 122": [display("epaper", 64, 122, range(20, 36), range(106, 122))],
    "Blobs on a background, 24 × 32": [background()],
    "A sensor's blobs, 48 × 64": [blobs(48, 64, 128, 5), blobs(23, 37, 110, 1)],
    "Reversi, 5 plies": [Case("reversi 5", "reversi 5")],
}


def host_answer(case: Case) -> bytes:
    for name, content in case.files.items():
        (WORK / name).write_bytes(content)
    example, *args = case.on_host.split()
    return run([command().parent / "examples" / example, *args]).stdout


def costs_on(cpu: Cpu, case: Case, answer: bytes) -> tuple[int, int]:
    """Instructions and RAM."""
    done = emulate(cpu, rust_image(cpu, "jobs"), case.on_chip, case.given, "-icount", "shift=10")
    is_same = answer != b"" and done.stdout == answer
    expect(is_same, f"{cpu.name}: {case.on_chip} gives the example's {len(answer)} bytes")
    ram, ticks = map(int, done.stderr.split())
    return round(ticks / TICKS_AN_INSTRUCTION[cpu]), ram


def check() -> None:
    rows: list[Row] = []
    for name, cases in CASES.items():
        answers = [(case, host_answer(case)) for case in cases]
        rows.append([name])
        for cpu in CPUS:
            instructions, ram = zip(*(costs_on(cpu, *pair) for pair in answers), strict=True)
            rows[-1] += [max(instructions), max(ram)]
    units = ("instructions", "RAM, B")
    publish(["Job", *(f"{cpu.name}: {unit}" for cpu in CPUS for unit in units)], rows)
