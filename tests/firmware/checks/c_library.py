"""The C library: its symbols, and programs that link it."""

import re
from string import digits

import c_examples
from answers import CASES, agrees
from c_header import HEADER, functions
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
    run,
    run_c,
    symbols,
)

PUZZLES = HERE / "c" / "puzzles.c"


def check() -> None:
    check_archives()
    check_avr_scan()
    check_mega_scan()
    check_puzzles()
    check_macros()
    check_constant_sizes()
    c_examples.check()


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


def check_mega_scan() -> None:
    """Rust's archive is replaced by a sound one, and its LLVM IR by these signatures."""
    built, out = WORK / "mega" / UNO.target / "firmware", WORK / "mega"
    built.mkdir(parents=True, exist_ok=True)
    run(
        ["avr-as", "-mmcu=avr6", "-o", "any.o"], b".global gridbits_any\ngridbits_any: ret\n", built
    )
    run(["avr-ar", "rcs", "libgridbits_capi.a", "any.o"], cwd=built)
    (built / "gridbits.ll").write_text(
        "define range(i64 0, 2) i64 @fits(i64 %0, i64 range(i64 0, 9) %1, i1 %2) addrspace(1) {\n"
        "define void @odd_byte(i64 %0, i64 %1, ptr dereferenceable(8) %2, i8 %3) {\n"
        "define { i64, i8 } @large_result([2 x i32] %0, i64 %1, float %2) {\n"
    )
    make: Args = ["make", "-C", CAPI, f"TARGET={UNO.target}", f"CROSS={UNO.cross}", "CARGO=true"]
    said = attempt([*make, f"BUILD={out}", f"OUT={out}"]).stderr.decode()
    named = re.findall(r"(\w+) takes (\d+) bytes", said)
    is_refused = named == [("odd_byte", "20"), ("large_result", "22")]
    expect(is_refused, "make refuses the Mega a function with arguments on the stack")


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


def check_constant_sizes() -> None:
    """On an AVR, each size macro is right up to 65,535, and past that stops the build."""
    macros = re.findall(r"#define (\w+_(?:WORDS|BYTES)\w*)\((rows|cols|jump)", HEADER.read_text())
    sizes = [
        f"{name}(60000u, 60000u)" if first == "rows" else f"{name}(1000000)"
        for name, first in macros
        if "WIDE" not in name
    ]
    expect(len(sizes) >= 10, f"the header has {len(sizes)} size macros")

    def builds(standard: str, size: str) -> bool:
        # Before C++11, only an array's size can be refused.
        use = f"char array[{size}];" if standard == "c++98" else f"size_t size = {size};"
        source = f"{use}\nint main(void) {{ return 0; }}"
        language = ["-x", standard.rstrip(digits), f"-std={standard}"]
        compiler: Args = ["avr-gcc", UNO.flags, "-w", "-include", HEADER, *language]
        return attempt([*compiler, "-", "-o", "size.elf"], source.encode()).returncode == 0

    for standard in ("c99", "c++98", "c++11"):
        # The cells overflow on the way, but this size fits.
        right = "sizeof(char[GRIDBITS_DISTANCES_WORDS(256, 256) > 5000 ? 1 : -1])"
        expect(builds(standard, right), f"Uno, {standard}: a size that fits is right")
        built = [size for size in sizes if builds(standard, size)]
        expect(not built, " ".join([f"Uno, {standard}: no size that overflows builds", *built]))


def check_macros() -> None:
    for language in ("c", "c++"):
        source: Args = ["-x", language, HERE / "c" / "macros.c", "-x", "none"]
        run(["cc", f"-I{CAPI / 'include'}", *source, c_library(HOST), "-o", WORK / "macros"])
        status = attempt([*VALGRIND, WORK / "macros"]).returncode
        expect(status == 0, f"in {language}, sizes are exact and codes are named (status {status})")
