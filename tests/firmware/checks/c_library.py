"""The C library: its symbols, programs that link it, and its flash and stack."""

import c_examples
import stack
from answers import CASES, agrees
from c_header import families, functions
from tools import (
    C_CPUS,
    CAPI,
    HERE,
    HOST,
    M0,
    UNO,
    VALGRIND,
    WORK,
    Args,
    attempt,
    build,
    c_library,
    c_program,
    expect,
    flash,
    gcc,
    print_table,
    run,
    run_c,
    symbols,
)

PUZZLES = HERE / "c" / "puzzles.c"


def check() -> None:
    check_archives()
    check_avr_scan()
    check_puzzles()
    check_macros()
    c_examples.check()
    check_costs()


def check_archives() -> None:
    for cpu in C_CPUS:
        is_global = set(symbols(c_library(cpu), "-g", cross=cpu.cross))
        expect(is_global == set(functions()), f"{cpu.name}: just the header's functions are global")
        panics = [name for name in symbols(c_library(cpu), cross=cpu.cross) if "panic" in name]
        expect(not panics, " ".join([f"{cpu.name}: the archive has no panic", *panics]))

    # This library has a panic handler and integer helpers of its own.
    second, strip = WORK / "libsecond.a", ["-R.ARM.exidx*", "-R.note.GNU-stack"]
    run([f"{M0.cross}objcopy", *strip, build(M0, "second") / second.name, second])
    image = c_program(M0, "with-second", PUZZLES, "-Wl,-u,second_divide", second)
    run_c(M0, image, b"-")
    expect("second_divide" in symbols(image), "it runs beside another Rust library")


def check_avr_scan() -> None:
    """Rust's archive is replaced by one with the compiler's fault."""
    code = b".global gridbits_any\ngridbits_any: muls r24, r22\nin r0, 0x3f\nadd r25, r0\nret\n"
    built, out = WORK / "faulty" / UNO.target / "firmware", WORK / "faulty"
    built.mkdir(parents=True, exist_ok=True)
    run(["avr-as", "-mmcu=avr5", "-o", "faulty.o"], code, cwd=built)
    run(["avr-ar", "rcs", "libgridbits_capi.a", "faulty.o"], cwd=built)
    make: Args = ["make", "-C", CAPI, f"TARGET={UNO.target}", f"CROSS={UNO.cross}", "CARGO=true"]
    said = attempt([*make, f"BUILD={out}", f"OUT={out}"]).stderr
    is_refused = b"wrong code for the AVR" in said and not (out / "libgridbits.a").exists()
    expect(is_refused, "make refuses miscompiled code for the AVR")


def check_puzzles() -> None:
    for cpu in {M0, UNO} & {*C_CPUS}:
        image = c_program(cpu, "puzzles", PUZZLES)
        for number, (puzzle, given) in enumerate(CASES):
            sent = run_c(cpu, image, puzzle[0].encode() + given + b"\x04").stdout
            sent = sent.rstrip() if b"refused" in sent else sent
            expect(agrees(puzzle, given, sent, has_message=False), f"{cpu.name}, C: case {number}")
    if UNO in C_CPUS:
        # Cut down to 16 bits, each of these would be a good puzzle.
        for given in (b"w65537 3\nS.W\n\x04", b"w1 65539\nS.W\n\x04"):
            sent = run_c(UNO, WORK / f"puzzles-{UNO.target}", given).stdout
            expect(b"refused" in sent, "Uno: a header past 16 bits is refused")
        lines = run_c(UNO, c_program(UNO, "overflow", HERE / "c" / "overflow.c")).stdout.decode()
        expect(not lines, f"Uno: no size or distance wraps round at 16 bits {lines}")


def check_macros() -> None:
    for language in ("c", "c++"):
        source: Args = ["-x", language, HERE / "c" / "macros.c", "-x", "none"]
        run(["cc", f"-I{CAPI / 'include'}", *source, c_library(HOST), "-o", WORK / "macros"])
        status = attempt([*VALGRIND, WORK / "macros"]).returncode
        expect(status == 0, f"in {language}, sizes are exact and codes are named (status {status})")


def flash_of(*names: str) -> int:
    """The flash of an image for the Cortex-M0 that holds just these functions."""
    roots = [f"-Wl,-e,{names[0]}", *(f"-Wl,-u,{name}" for name in names)]
    run([*gcc(M0), "-nostdlib", *roots, c_library(M0), "-lgcc", "-o", WORK / "alone"])
    return flash(WORK / "alone")


def check_costs() -> None:
    alone, stacks, extras = {}, {}, set()
    for name in functions():
        alone[name] = flash_of(name)
        stacks[name] = stack.deepest(WORK / "alone", name)
        extras |= set(symbols(WORK / "alone")) & set(functions()) - {name}
    expect(not extras, " ".join(["no function brings another into a program", *sorted(extras)]))

    def row(title: str, names: list[str]) -> tuple[str, int, int, int, int, int]:
        sizes = [alone[name] for name in names]
        deepest = max(stacks[name] for name in names)
        return title, len(names), min(sizes), max(sizes), flash_of(*names), deepest

    rows = [row(title, names) for title, names in families().items()]
    heads = [
        "Family",
        "Functions",
        "Flash: least, B",
        "most, B",
        "all together, B",
        "Stack: most, B",
    ]
    print_table(heads, [*rows, row("Everything", functions())])
