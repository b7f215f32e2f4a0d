"""The emulated machines give the host's answers."""

import subprocess
import threading
from itertools import pairwise

import inputs
from tools import CPUS, M0, attempt, build, command, emulate, expect, qemu, run, rust_image

CASES = [*inputs.LARGEST.items(), *inputs.OTHERS]


def agrees(puzzle: str, given: bytes, streamed: bytes, has_message: bool = True) -> bool:
    """Whether a stream's output is the command's, but for the place of a wolves verdict."""
    host = attempt([command(), puzzle], given)
    rows, refused, fault = streamed.partition(b"refused: ")
    if refused:
        message = host.stderr.removeprefix(b"gridbits: <stdin>:")
        return message == fault if has_message else message.startswith(fault + b": ")
    if puzzle == "wolves":
        rows = b"1\n" + rows[:-2] if rows.endswith(b"1\n") else rows[-2:]
    return (host.returncode, host.stdout) == (0, rows)


def check() -> None:
    for cpu in CPUS:
        image = rust_image(cpu)
        for number, (puzzle, given) in enumerate(CASES):
            streamed = emulate(cpu, image, f"solve {puzzle}", given).stdout
            expect(agrees(puzzle, given, streamed), f"{cpu.name}: case {number}, {puzzle}")

        field = inputs.field(32, 32, "WSD", 0.08)
        host = run([command(), "wolves", "--fence", "minimum"], field).stdout
        done = emulate(cpu, image, "cut", field)
        claim = f"{cpu.name}: the host's smallest fence on 32 x 32, in {int(done.stderr)} B of RAM"
        expect(b"1\n" + done.stdout == host, claim)

        done = emulate(cpu, image, "path", inputs.walled(96))
        claim = f"{cpu.name}: a shortest path on 96 x 96, in {int(done.stderr)} B of RAM"
        expect(is_shortest_way(done.stdout), claim)


def is_shortest_way(printed: bytes) -> bool:
    """Twelve walls make the way cross the field 13 times, and go down it once."""
    rows = inputs.walled(96).split()[2:]
    cells = [(int(r), int(c)) for r, c in map(bytes.split, printed.splitlines())]
    return (
        (cells[0], cells[-1], len(cells)) == ((0, 0), (95, 95), 14 * 95 + 1)
        and all(abs(r - s) + abs(c - d) == 1 for (r, c), (s, d) in pairwise(cells))
        and all(rows[r][c] != ord("D") for r, c in cells)
    )


def check_uart() -> None:
    args = [*qemu(M0, build(M0, "microbit") / "microbit"), "-serial", "stdio"]
    cases = [("rook", inputs.BOARD), ("wolves", inputs.field(9, 500)), *inputs.OTHERS[-2:]]
    cases.append(("bomberman", inputs.bombs(9, 200, 5)))
    with subprocess.Popen(args, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as board:
        assert board.stdin and board.stdout
        watchdog = threading.Timer(120, board.kill)
        watchdog.start()
        try:
            for puzzle, given in cases:
                board.stdin.write(puzzle[0].encode() + given + b"\x04")
                board.stdin.flush()
                answer = b""
                while b"refused" not in answer and (line := board.stdout.readline()) not in (
                    b"ok\n",
                    b"",
                ):
                    answer += line
                expect(agrees(puzzle, given, answer), f"micro:bit: {puzzle} over the UART")
        finally:
            watchdog.cancel()
            board.kill()
