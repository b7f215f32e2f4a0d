"""A solution to wolves that passes the samples, and is wrong."""

rows, cols = map(int, input().split())
field = [input() for _ in range(rows)]


def is_sheep(row: int, col: int) -> bool:
    try:
        return field[row][col] == "S"
    except IndexError:
        return False


wolves = [(r, c) for r in range(rows) for c in range(cols) if field[r][c] == "W"]
steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]
if any(is_sheep(r + down, c + right) for r, c in wolves for down, right in steps):
    print(0)
else:
    print(1, *(line.replace(".", "D") for line in field), sep="\n")
