"""Seeded puzzles."""

from random import Random

from tools import ROOT


def text(rows: list[list[str]], *seconds: int) -> bytes:
    header = " ".join(map(str, (len(rows), len(rows[0]), *seconds)))
    return "".join(f"{line}\n" for line in (header, *map("".join, rows))).encode()


def scatter(rows: int, cols: int, symbols: str, share: float) -> list[list[str]]:
    rng = Random(rows * cols)

    def cell() -> str:
        return symbols[int(rng.random() * len(symbols))] if rng.random() < share else "."

    return [[cell() for _ in range(cols)] for _ in range(rows)]


def field(rows: int, cols: int, animals: str = "WS", share: float = 0.2) -> bytes:
    """No sheep stands beside a wolf."""
    cells = scatter(rows, cols, animals, share)
    wolves = {(r, c) for r in range(rows) for c in range(cols) if cells[r][c] == "W"}
    for r, row in enumerate(cells):
        for c, cell in enumerate(row):
            if cell == "S" and wolves & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                row[c] = "."
    return text(cells)


def bombs(rows: int, cols: int, seconds: int) -> bytes:
    return text(scatter(rows, cols, "O", 0.1), seconds)


def walled(side: int) -> bytes:
    """A wolf at the top left and a sheep at the bottom right, with walls to wind between."""
    cells = [["D" if r % 8 == 4 else "." for _ in range(side)] for r in range(side)]
    for r in range(4, side, 8):
        cells[r][side - 1 if r % 16 == 4 else 0] = "."
    cells[0][0], cells[-1][-1] = "W", "S"
    return text(cells)


BOARD = (ROOT / "tests" / "samples" / "rook.txt").read_bytes()

# At the judges' full sizes.
LARGEST = {"rook": BOARD, "wolves": field(500, 500), "bomberman": bombs(200, 200, 10**9 - 3)}

OTHERS = [
    ("rook", BOARD.replace(b"2 0\n", b"0 0\n", 1).replace(b" ", b";\t")),
    ("wolves", b"\xef\xbb\xbf2,3\r\ns,.,w\r\n.,.,D"),
    ("wolves", b"2 2\n..\nSW\n"),
    ("bomberman", bombs(200, 200, 2**64 - 1)),
    ("bomberman", bombs(3, 33, 2**32)),
    ("rook", BOARD.replace(b"3", b"1")),
    ("wolves", LARGEST["wolves"][:-200] + b"x"),
    ("wolves", b"2 3\nS.W\n"),
    ("bomberman", b"1 3 3\n..0\n"),
    ("bomberman", b"1 3 18446744073709551616\n"),
]
