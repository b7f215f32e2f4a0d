"""The manual's tables are the budgets. With UPDATE_DOCS=1, the checks rewrite them."""

import os
import re

from tools import ROOT, expect

PAGES = sorted((ROOT / "docs").glob("*.md"))
IS_UPDATING = os.environ.get("UPDATE_DOCS") == "1"
SLACK = 0.03

# A name, then costs and speeds.
Row = list[str | int | None]


def times(speed: float | None) -> str:
    return "" if speed is None else f"{speed:.2f}×"


def shown(cell: str | int | None) -> str:
    return f"{cell:,}" if isinstance(cell, int) else cell or ""


def is_within(cell: str | int | None, budget: str) -> bool:
    """A cost may be a little above its budget, and a speed a little below."""
    if not cell or not budget:
        return shown(cell) == budget
    figure = float(budget.replace(",", "").removesuffix("×"))
    if isinstance(cell, int):
        return cell <= figure * (1 + SLACK) + 2
    return float(cell.removesuffix("×")) >= figure * (1 - SLACK) - 0.01


def publish(heads: list[str], rows: list[Row]) -> None:
    """Prints a table, and holds it to the one table in PAGES that has the same first head."""
    fresh = f"| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}\n"
    fresh += "".join(f"| {' | '.join(map(shown, row))} |\n" for row in rows)
    print(f"\n{fresh}", flush=True)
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
