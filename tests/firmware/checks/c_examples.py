"""The C examples print what the Rust ones do, on the host and on the emulated Cortex-M0."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

from tools import HERE, M0, ROOT, WORK, Args, attempt, c_library, command, expect, gcc, qemu, run

EXAMPLES = ROOT / "docs" / "examples" / "c"

Files = tuple[bytes, ...]


def images() -> Iterator[Files]:
    """Pairs of frames with 0, 1, 2... changed bytes, and then bad pairs."""
    random = Random(1)
    for changes, (rows, cols) in enumerate(((9, 9), (1, 1), (64, 128), (13, 37), (40, 72))):
        old = random.randbytes(rows * -(-cols // 8))
        new = bytearray(old)
        for _ in range(changes):
            new[random.randrange(len(new))] ^= 0x80 | random.randrange(256)
        header = b"P4\n# a comment\n%d %d\n" % (cols, rows)
        yield header + old, header + new
    good = b"P4 8 2 ab"
    for bad in (b"P4 8 1 a", b"P4 8 2 a", b"P1 8 2 ab", b""):
        yield good, bad


def maps() -> Iterator[Files]:
    """Maps with queries, and then bad ones."""
    random = Random(2)
    for rows, cols, line_end in ((1, 1, "\n"), (20, 33, "\r\n"), (24, 16, "\n")):
        cells = ["".join(random.choices("....GS@TWW", k=cols)) for _ in range(rows)]
        lines = ["type octile", f"height {rows}", f"width {cols}", "map", *cells]
        ends = ([random.randrange(side) for side in (cols, rows, cols, rows)] for _ in range(12))
        queries = [f"0 m {cols} {rows} {' '.join(map(str, end))} 0" for end in ends]
        yield tuple(
            "".join(line + line_end for line in text).encode()
            for text in (lines, ["version 1", *queries])
        )
    header, query = b"type octile\nheight 1\nwidth 2\nmap\n", b"version 1\n0 m 2 1 0 0 1 0 1\n"
    yield header + b".\n", query
    yield header + b"..\n", query.replace(b"0 0 1 0", b"0 0 2 0")
    yield header + b"..\n", b""


def maze(random: Random, extra_gaps: int) -> list[list[str]]:
    """A micromouse's maze, dug depth first. Extra gaps give it loops."""
    picture = [["#"] * 31 for _ in range(31)]
    picture[30][0] = "."
    trail = [(30, 0)]
    while trail:
        row, col = trail[-1]
        beside = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
        undug = [(r, c) for r, c in beside if 0 <= r < 31 and 0 <= c < 31 and picture[r][c] == "#"]
        if not undug:
            trail.pop()
            continue
        to_row, to_col = random.choice(undug)
        picture[(row + to_row) // 2][(col + to_col) // 2] = picture[to_row][to_col] = "."
        trail.append((to_row, to_col))
    for _ in range(extra_gaps):
        picture[random.randrange(0, 31, 2)][random.randrange(1, 31, 2)] = "."
    return picture


def check_micromouse(program: Path) -> None:
    def drive(picture: list[list[str]]) -> tuple[int, tuple[int, ...], bool]:
        """The status, the last cell, and whether each move was one step through a gap."""
        done = attempt([program], "\n".join(map("".join, picture)).encode())
        cells = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
        is_legal = all(
            abs(row - to_row) + abs(col - to_col) == 1
            and picture[row + to_row][col + to_col] == "."
            for (row, col), (to_row, to_col) in pairwise(cells)
        )
        return done.returncode, cells[-1], is_legal

    random = Random(3)
    outcomes = {drive(maze(random, extra_gaps)) for extra_gaps in (0, 10, 80) * 10}
    expect(outcomes == {(0, (7, 7), True)}, "micromouse.c reaches the goal, through no wall")
    sealed = maze(random, 10)
    sealed[13][14] = sealed[15][14] = sealed[14][13] = sealed[14][15] = "#"
    status, _, is_legal = drive(sealed)
    expect(status == 1 and is_legal, "micromouse.c gives up on a goal that is walled in")


def for_m0(name: str) -> Path:
    """The example, unchanged, with newlib to reach the host's files."""
    flags: Args = ["--specs=nano.specs", "--specs=rdimon.specs", "-T", HERE / "c" / "newlib.ld"]
    source, image = EXAMPLES / f"{name}.c", WORK / f"{name}-m0"
    run([*gcc(M0), *flags, source, c_library(M0), "-o", image])
    return image


def check() -> None:
    on_host = WORK / "examples"
    run(["make", "-C", EXAMPLES, f"OUT={on_host}"])
    for name, cases in {"display": images(), "route": maps()}.items():
        image = for_m0(name)
        for number, files in enumerate([(), *cases]):
            paths = [f"file-{index}" for index in range(len(files))]
            for path, content in zip(paths, files, strict=True):
                (WORK / path).write_bytes(content)
            config = "enable=on,target=native" + "".join(f",arg={arg}" for arg in (name, *paths))
            commands: list[Args] = [
                [command().parent / "examples" / name, *paths],
                [on_host / name, *paths],
                [*qemu(M0, image), "-serial", "none", "-semihosting-config", config],
            ]
            outcomes = {(done.returncode, done.stdout) for done in map(attempt, commands)}
            expect(len(outcomes) == 1, f"{name}.c agrees with Rust, on both CPUs: case {number}")

    check_micromouse(on_host / "micromouse")
    wolves = on_host / "wolves"
    answers = run([wolves], b"1 3\nS.W").stdout, attempt([wolves], b"1 3\nS.x").stderr
    expect(answers == (b"SDW\n1\n", b"refused at 2:3\n"), "wolves.c solves and refuses")
