"""Every function of the C library gives the host's answers on each chip: see c/every_function.c."""

import re
from pathlib import Path

from c_header import functions
from tools import C_CPUS, HERE, HOST, UNO, WORK, Cpu, c_program, expect, flash, gcc, run, run_c

SOURCE = HERE / "c" / "every_function.c"
CALLS = re.findall(r"^ +TRY\((.*)", SOURCE.read_text(), re.MULTILINE)
CASES = 200
UNO_FLASH = 32 * 1024


def flags(calls: range) -> list[str | Path]:
    return [SOURCE, f"-DFIRST={calls.start}", f"-DEND={calls.stop}", f"-DCASES={CASES}"]


def digests(cpu: Cpu, calls: range) -> list[bytes]:
    """A line for each call. Calls that do not fit the Uno together are halved."""
    even_if_too_large = ["-Wl,--noinhibit-exec"] if cpu == UNO else []
    image = c_program(cpu, "every", *flags(calls), *even_if_too_large)
    if cpu != UNO or flash(image) <= UNO_FLASH:
        return run_c(cpu, image).stdout.splitlines()
    if len(calls) == 1:
        expect(False, f"{CALLS[calls.start]} fits the Uno, in {flash(image)} B of flash")
    half = len(calls) // 2
    return digests(cpu, calls[:half]) + digests(cpu, calls[half:])


def expect_none(faults: list[str], claim: str) -> None:
    expect(not faults, "\n  not ".join([claim, *faults]))


def check() -> None:
    calls = range(len(CALLS))
    run([*gcc(HOST), *flags(calls), "-c", "-o", WORK / "every.o"])
    called = run(["nm", "--undefined-only", WORK / "every.o"]).stdout.decode().split()
    expect_none([name for name in functions() if name not in called], "each function is called")

    on_host = list(zip(CALLS, digests(HOST, calls), strict=True))
    rare = [call for call, line in on_host if int(line.split()[2]) < CASES / 4]
    expect_none(rare, "Valgrind finds nothing, and each call works in a quarter of its cases")
    for cpu in C_CPUS:
        rows = zip(on_host, digests(cpu, calls), strict=True)
        wrong = [call for (call, expected), given in rows if given != expected]
        expect_none(
            wrong, f"{cpu.name}: the host's digests of {len(CALLS)} calls, {CASES} cases each"
        )
