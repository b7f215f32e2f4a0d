"""Compiles the plain C in ../plain."""

from functools import cache
from pathlib import Path

from tools import HERE, WORK, Cpu, gcc, run

PLAIN = HERE / "plain"
PROGRAMS = {PLAIN / "measure.c", PLAIN / "uno.c"}


@cache
def compiled(cpu: Cpu, source: Path) -> Path:
    """Each source is compiled alone, so plain C never sees a size. Only the programs read the
    library's header, so any other object is kept until its source changes."""
    out = WORK / f"plain-{source.stem}-{cpu.target}.o"
    changed = max(file.stat().st_mtime for file in (source, PLAIN / "plain.h"))
    if source in PROGRAMS or not out.exists() or out.stat().st_mtime <= changed:
        run([*gcc(cpu), "-ffreestanding", "-fdata-sections", "-c", source, "-o", out])
    return out


def plain_objects(cpu: Cpu) -> list[Path]:
    return [compiled(cpu, source) for source in sorted(set(PLAIN.glob("*.c")) - PROGRAMS)]
