"""The flash and stack of the C library's functions, held to the tables in docs/costs.md."""

import stack
from budgets import Row, publish
from c_header import families, functions
from tools import C_CPUS, M0, UNO, WORK, Args, Cpu, c_library, expect, flash, run, symbols

IMAGE = WORK / "alone"
HEADS = ["Flash: least, B", "most, B", "all together, B", "Stack: most, B"]


def link(cpu: Cpu, *names: str) -> None:
    """Makes IMAGE, which holds just these functions and their helpers."""
    roots = [f"-Wl,-e,{names[0]}", *(f"-Wl,-u,{name}" for name in names)]
    flags = cpu.flags.split()
    if cpu == UNO:
        # An image that is too large for the chip is still measured.
        flags.append("-Wl,--emit-relocs,--noinhibit-exec")
    linker: Args = [f"{cpu.cross}gcc", *flags, "-nostdlib", "-Wl,--gc-sections", *roots]
    run([*linker, c_library(cpu), "-lc", "-lgcc", "-o", IMAGE])


def flash_of(*names: str) -> int:
    link(M0, *names)
    return flash(IMAGE)


def check_on(cpu: Cpu) -> None:
    flashes: dict[str, int] = {}
    stacks: dict[str, int] = {}
    extras: set[str] = set()
    for name in functions():
        link(cpu, name)
        flashes[name] = flash(IMAGE)
        stacks[name] = stack.deepest(cpu, IMAGE, name)
        if cpu == M0:
            # A function that takes any `op` calls its own form for each, whose name starts with its.
            linked = set(symbols(IMAGE)) & set(functions())
            extras |= {other for other in linked if not other.startswith(name)}
    if cpu == M0:
        claim = "no function brings another into a program"
        expect(not extras, " ".join([claim, *sorted(extras)]))

    def row(title: str, names: list[str]) -> Row:
        link(cpu, *names)
        sizes = [flashes[name] for name in names]
        return [title, min(sizes), max(sizes), flash(IMAGE), max(stacks[name] for name in names)]

    rows = [row(title, names) for title, names in families().items()]
    publish([f"C on the {cpu.name}", *HEADS], [*rows, row("Everything", functions())])


def check() -> None:
    check_on(M0)
    if UNO in C_CPUS:
        check_on(UNO)
