"""Exact instruction counts, from QEMU's log.

QEMU translates code in basic blocks. It logs a block's instructions when it translates it, and one
line each time that it runs it. A job's count is the sum of the lengths of the blocks that ran
between two calls of the image's `mark` function.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tools import WORK, Cpu, Done, emulate, run

# The jobs whose hottest code is printed, by parts of their names. `run --hot` fills it.
HOT: list[str] = []


@dataclass(frozen=True, eq=False)
class Block:
    function: str
    instructions: list[str]


# How often each block ran.
Profile = Counter[Block]


def total(profile: Profile) -> int:
    return sum(runs * len(block.instructions) for block, runs in profile.items())


def blocks_run(log: Iterable[str]) -> Iterator[Block]:
    """Each block that ran, in order."""
    blocks: dict[str, Block] = {}
    translated: list[str] = []
    last = None
    for line in log:
        if line.startswith("Trace"):
            # A block runs as soon as it is translated, and each run logs the same line.
            if translated:
                blocks[line], translated = Block(line.partition("]")[2].strip(), translated), []
            if last:
                yield last
            last = blocks[line]
        elif line.startswith("0x"):
            translated.append(line.rstrip())
        elif line.startswith("Stopped execution"):
            # QEMU left the block before its first instruction, and will log it again.
            last = None
    if last:
        yield last


def trace(cpu: Cpu, image: Path, job: str = "", given: bytes = b"") -> tuple[Done, list[Profile]]:
    """Runs an image. Gives its output, and a profile for each pair of calls of `mark`."""
    path = WORK / "trace"
    done = emulate(cpu, image, job, given, "-d", "in_asm,exec,nochain", "-D", str(path))
    profiles: list[Profile] = []
    counting = was_mark = False
    with path.open() as log:
        for block in blocks_run(log):
            is_mark = block.function == "mark"
            if is_mark and not was_mark:
                counting = not counting
                if counting:
                    profiles.append(Counter())
            elif counting and not is_mark:
                profiles[-1][block] += 1
            was_mark = is_mark
    path.unlink()
    if counting or not profiles:
        sys.exit(f"FAILED: {image.name} {job} did not call `mark` in pairs")
    return done, profiles


def instructions(cpu: Cpu, image: Path, job: str, given: bytes = b"") -> int:
    """The most instructions between a call of `mark` and its partner."""
    return count(cpu, job, max(trace(cpu, image, job, given)[1], key=total))


def named_counts(cpu: Cpu, image: Path) -> list[tuple[str, int]]:
    """The counts of an image that prints a line for each job that it marks."""
    done, profiles = trace(cpu, image)
    names = done.stdout.decode().splitlines()
    return [(name, count(cpu, name, each)) for name, each in zip(names, profiles, strict=True)]


def count(cpu: Cpu, name: str, profile: Profile) -> int:
    if any(part in name for part in HOT):
        show(cpu, name, profile)
    return total(profile)


def show(cpu: Cpu, name: str, profile: Profile) -> None:
    print(f"\n{cpu.name}, {name}: {total(profile):,} instructions")
    print(run(["c++filt"], hottest(profile).encode()).stdout.decode())


def hottest(profile: Profile) -> str:
    """Each function's instructions, then the costliest blocks in the order of their addresses."""
    costs = Counter({block: runs * len(block.instructions) for block, runs in profile.items()})
    functions: Counter[str] = Counter()
    for block, cost in costs.items():
        functions[block.function] += cost
    lines = [f"{cost:>9,}  {function}" for function, cost in functions.most_common()]
    for block, _ in sorted(costs.most_common(24), key=lambda pair: pair[0].instructions[0]):
        lines.append("")
        lines.extend(f"{profile[block]:>8,}x  {line}" for line in block.instructions)
    return "\n".join(lines)
