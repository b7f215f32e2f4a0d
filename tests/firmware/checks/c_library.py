"""The C library: its header, its symbols, and programs that link it."""

import re
from functools import cache
from pathlib import Path

from answers import CASES, agrees
from tools import HERE, M0, ROOT, WORK, Args, Done, attempt, build, emulate, expect, run, symbols

CAPI = ROOT / "src" / "capi"
HEADER = CAPI / "include" / "gridbits.h"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
PUZZLES = {"rook": b"0", "wolves": b"1", "bomberman": b"3"}


@cache
def library(level: str = "s") -> Path:
    out = WORK / f"c-{level}"
    make: Args = ["make", "-C", CAPI, f"TARGET={M0.target}", "CROSS=arm-none-eabi-", f"OUT={out}"]
    run(["env", f"CARGO_PROFILE_FIRMWARE_OPT_LEVEL={level}", *make, f"CARGO={HERE}/cargo-bare"])
    return out / "libgridbits.a"


def link(name: str, *args: str | Path) -> Done:
    gcc = "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -nostdlib -ffreestanding -Wl,--gc-sections"
    return run([*gcc.split(), *STRICT, f"-I{HEADER.parent}", *args, "-lgcc", "-o", WORK / name])


def link_image(name: str, *more: str | Path) -> Done:
    return link(name, "-T", HERE / "c" / "image.ld", HERE / "c" / "image.c", library(), *more)


def check() -> None:
    made = run(["cbindgen", "--quiet"], cwd=CAPI).stdout
    expect(made == HEADER.read_bytes(), "the header is current; `make -C src/capi header` makes it")
    check_symbols()
    check_images()
    check_example()


def check_symbols() -> None:
    declared = set(re.findall(r"^\w+ (gridbits_\w+)\(", HEADER.read_text(), re.MULTILINE))
    expect(set(symbols(library(), "-g")) == declared, f"just {len(declared)} functions are global")

    def can_panic(archive: Path) -> bool:
        return any("panic" in name for name in symbols(archive))

    control = can_panic(build(M0, "second") / "libsecond.a")
    expect(control and not any(map(can_panic, map(library, "s3"))), "the C library has no panic")


def check_images() -> None:
    helper = "__aeabi_uidivmod"
    trace = link_image("image", f"-Wl,--trace-symbol={helper}").stderr.decode()
    definitions = [line for line in trace.splitlines() if "definition of" in line]
    from_libgcc = len(definitions) == 1 and "libgcc.a" in definitions[0]
    expect(from_libgcc, f"a C program keeps libgcc's {helper}")
    for number, (puzzle, given) in enumerate(CASES):
        streamed = emulate(M0, WORK / "image", "", PUZZLES[puzzle] + given).stdout
        expect(agrees(puzzle, given, streamed, has_message=False), f"C on the M0: case {number}")

    second = build(M0, "second") / "libsecond.a"
    link_image("with-second", "-Wl,-u,second_divide", second)
    emulate(M0, WORK / "with-second", "", b"-")
    expect("second_divide" in symbols(WORK / "with-second"), "it runs beside another Rust library")


def check_example() -> None:
    example = CAPI / "example"
    run(["make", "-C", example, f"OUT={WORK / 'make'}"])
    run(["cmake", "-S", example, "-B", WORK / "cmake"])
    run(["cmake", "--build", WORK / "cmake"])
    run(["cc", "-std=c99", *STRICT, "-fsyntax-only", HEADER])
    as_cpp: Args = [
        "c++",
        "-std=c++11",
        *STRICT,
        f"-I{HEADER.parent}",
        "-x",
        "c++",
        "-",
        "-x",
        "none",
    ]
    source = b'#include "gridbits.h"\nint main() { return gridbits_rook(1, 2, 0) != 1; }'
    run([*as_cpp, WORK / "make" / "libgridbits.a", "-o", WORK / "cpp"], source)
    expect(attempt([WORK / "cpp"]).returncode == 0, "the header serves C99 and C++11")
    for tool in ("make", "cmake"):
        program = WORK / tool / "wolves"
        answers = run([program], b"1 3\nS.W").stdout, attempt([program], b"1 3\nS.x").stderr
        expect(answers == (b"SDW\n1\n", b"refused at 2:3\n"), f"the C example, built by {tool}")
