"""The manual's tables are the budgets. With UPDATE_DOCS=1, the checks rewrite them.

A target is a promise that no rewriting moves.
"""

import os
import re

from tools import ROOT, expect

PAGES = sorted((ROOT / "docs").glob("*.md"))
IS_UPDATING = os.environ.get("UPDATE_DOCS") == "1"
SLACK = 0.03

# A name, then costs and speeds.
Cell = str | float | None
Row = list[Cell]


def times(speed: float | None) -> str:
    return "" if speed is None else f"{speed:.2f}×"


def shown(cell: Cell) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    return f"{cell:,.1f}".removesuffix(".0")


def is_within(cell: Cell, budget: str) -> bool:
    """A cost may be a little above its budget, and a speed a little below."""
    if not cell or not budget:
        return shown(cell) == budget
    figure = float(budget.replace(",", "").removesuffix("×"))
    if isinstance(cell, str):
        return float(cell.removesuffix("×")) >= figure * (1 - SLACK) - 0.01
    # A small count may grow by an instruction or two, and a mean by its rounding.
    return cell <= figure * (1 + SLACK) + (2 if isinstance(cell, int) else 0.05)


def print_table(heads: list[str], rows: list[Row]) -> str:
    """Prints Markdown, with names in the first column and figures in the others, and returns it."""
    table = f"| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}\n"
    table += "".join(f"| {' | '.join(map(shown, row))} |\n" for row in rows)
    print(f"\n{table}", flush=True)
    return table


def publish(heads: list[str], rows: list[Row]) -> None:
    """Prints a table, and holds it to the one table in PAGES that has the same first head."""
    fresh = print_table(heads, rows)
    pattern = re.compile(rf"^\| {re.escape(heads[0])} \|.*\n(?:\|.*\n)*", re.MULTILINE)
    [(page, table)] = [
        (page, table) for page in PAGES for table in pattern.findall(page.read_text())
    ]
    if IS_UPDATING:
        page.write_text(page.read_text().replace(table, fresh))
        return

    lines = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]
    budgets = {
        (line[0], head): cell for line in lines for head, cell in zip(lines[0], line, strict=True)
    }
    faults = [
        f"\n  {row[0]}, {head}: measured {shown(cell)}, budget {budget or None}"
        for row in rows
        for head, cell in zip(heads[1:], row[1:], strict=True)
        if not is_within(cell, budget := budgets.get((str(row[0]), head), ""))
    ]
    expect(not faults, f"the table {heads[0]!r} is no worse than in {page.name}" + "".join(faults))


def target(is_met: bool, claim: str) -> None:
    """A missed target fails the check, but does not stop the tables from being rewritten."""
    if IS_UPDATING and not is_met:
        print(f"MISSED: {claim}")
    else:
        expect(is_met, claim)
