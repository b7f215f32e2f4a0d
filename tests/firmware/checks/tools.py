"""Building images, running them under QEMU, and looking inside them."""

import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
ROOT = HERE.parent.parent
CAPI = ROOT / "src" / "capi"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
WORK = HERE / "target" / "work"
WORK.mkdir(parents=True, exist_ok=True)

Args = list[str | Path]
Done = subprocess.CompletedProcess[bytes]
VALGRIND: Args = ["valgrind", "--quiet", "--error-exitcode=99"]


@dataclass(frozen=True)
class Cpu:
    name: str
    target: str
    # The prefix of its GNU tools, and the C compiler's flags.
    cross: str = ""
    flags: str = ""
    qemu: str = ""


M0 = Cpu(
    "Cortex-M0",
    "thumbv6m-none-eabi",
    "arm-none-eabi-",
    "-mcpu=cortex-m0 -mthumb",
    "qemu-system-arm -M microbit",
)
M4 = Cpu(
    "Cortex-M4",
    "thumbv7em-none-eabihf",
    "arm-none-eabi-",
    "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16",
    "qemu-system-arm -M mps2-an386",
)
RV32 = Cpu(
    "RV32",
    "riscv32imac-unknown-none-elf",
    "riscv64-unknown-elf-",
    "-march=rv32imac -mabi=ilp32",
    "qemu-system-riscv32 -M virt -bios none",
)
# These two run only C programs.
UNO = Cpu("Uno", "avr-none", "avr-", "-mmcu=atmega328p")
HOST = Cpu("Host", subprocess.getoutput("rustc --print host-tuple"))
# The chips that run Rust images, and those that run C. `run --m0` leaves just the first of each.
CPUS = [M0, M4, RV32]
C_CPUS = [*CPUS, UNO]
# The chips of the bundle's other archives. `run --slow` adds them to those that run C.
OTHER_C_CPUS = [
    Cpu(
        "Cortex-M3",
        "thumbv7m-none-eabi",
        M0.cross,
        "-mcpu=cortex-m3",
        "qemu-system-arm -M mps2-an385",
    ),
    Cpu(
        "RV32IMC",
        "riscv32imc-unknown-none-elf",
        RV32.cross,
        "-march=rv32imc -mabi=ilp32",
        RV32.qemu,
    ),
    Cpu(
        "RV32IMAFC",
        "riscv32imafc-unknown-none-elf",
        RV32.cross,
        "-march=rv32imafc -mabi=ilp32f",
        RV32.qemu,
    ),
]


def expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def attempt(args: Args, given: bytes = b"", cwd: Path = WORK) -> Done:
    # An image that faults spins for ever.
    limit = 60 if str(args[0]).startswith("qemu") else None
    return subprocess.run(
        args, input=given, cwd=cwd, capture_output=True, timeout=limit, check=False
    )


def run(args: Args, given: bytes = b"", cwd: Path = WORK) -> Done:
    done = attempt(args, given, cwd)
    if done.returncode != 0:
        sys.exit(f"FAILED: {args}\n{done.stderr.decode(errors='replace')[-4000:]}")
    return done


def cargo_build(cpu: Cpu, package: str, *more: str) -> Args:
    command: Args = [HERE / "cargo-bare", "build", "--target", cpu.target, "--locked"]
    return [*command, "--target-dir", HERE / "target", "-p", package, *more]


@cache
def build(cpu: Cpu, package: str) -> Path:
    """The folder that has the package's images."""
    run(cargo_build(cpu, package, "--release"), cwd=HERE)
    return HERE / "target" / cpu.target / "release"


def build_image(cpu: Cpu, name: str, *more: str) -> Args:
    """Naming both packages gives their dependencies the same features, so those are built once."""
    return cargo_build(cpu, "bare", "-p", "emulated", "--bin", name, *more)


@cache
def rust_image(cpu: Cpu, name: str = "emulated") -> Path:
    """One of the images in ../bare or ../emulated."""
    run(build_image(cpu, name, "--release"), cwd=HERE)
    return HERE / "target" / cpu.target / "release" / name


@cache
def command() -> Path:
    """The host's gridbits, beside `examples`. It shares the build of `cargo test --workspace`."""
    cargo: Args = [
        "cargo",
        "build",
        "--locked",
        "--workspace",
        "--profile=test",
        "--bins",
        "--examples",
    ]
    run([*cargo, "--target-dir", ROOT / "target"], cwd=ROOT)
    return ROOT / "target" / "debug" / "gridbits"


def qemu(cpu: Cpu, image: Path) -> Args:
    return [*cpu.qemu.split(), "-display", "none", "-monitor", "none", "-kernel", image]


def emulate(cpu: Cpu, image: Path, job: str, given: bytes, *flags: str) -> Done:
    (WORK / "input").write_bytes(given)
    config = "enable=on,target=native" + "".join(f",arg={word}" for word in job.split())
    return run([*qemu(cpu, image), "-serial", "none", "-semihosting-config", config, *flags])


@cache
def c_library(cpu: Cpu) -> Path:
    """The archive, as users make it."""
    out = WORK / cpu.target
    make: Args = ["make", "-C", CAPI, f"TARGET={cpu.target}", f"CROSS={cpu.cross}", f"OUT={out}"]
    chip = "CARGO_TARGET_AVR_NONE_RUSTFLAGS=-Ctarget-cpu=atmega328p"
    run(["env", chip, *make, f"CARGO={HERE}/cargo-bare"])
    return out / "libgridbits.a"


def gcc(cpu: Cpu) -> Args:
    flags = [*cpu.flags.split(), *STRICT, "-std=c99", "-Os", "-ffunction-sections"]
    folders = [f"-I{CAPI / 'include'}", f"-I{HERE / 'c'}"]
    return [f"{cpu.cross}gcc", *flags, *folders, "-Wl,--gc-sections,--fatal-warnings"]


def c_program(cpu: Cpu, name: str, *sources_and_flags: str | Path) -> Path:
    """Builds a program that uses c/board.h, and links it with the C library."""
    image, board = WORK / f"{name}-{cpu.target}", HERE / "c" / "board"
    bare: Args = []
    if cpu.qemu:
        is_risc_v = cpu.cross == RV32.cross
        start, ram = (0x80000000, 0x80100000) if is_risc_v else (0, 0x20000000)
        places = {"flash": start, "ram": ram, "stack": ram + (16 if cpu == M0 else 1024) * 1024}
        bare = [f"-Wl,--defsym=_{place}={address}" for place, address in places.items()]
        bare += [
            "-nostdlib",
            "-T",
            f"{board}.ld",
            "-ffreestanding" if is_risc_v else "-lc",
            "-lgcc",
        ]
    run([*gcc(cpu), *sources_and_flags, f"{board}.c", c_library(cpu), *bare, "-o", image])
    return image


@cache
def simulator() -> Path:
    run(["cc", "-O2", HERE / "c" / "simulator.c", "-lsimavr", "-o", WORK / "simulator"])
    return WORK / "simulator"


def run_c(cpu: Cpu, image: Path, given: bytes = b"") -> Done:
    """Runs what `c_program` built. On the Uno, standard error has figures: see c/simulator.c."""
    if cpu.qemu:
        return emulate(cpu, image, "", given)
    return run([*([simulator()] if cpu == UNO else VALGRIND), image], given)


def section_bytes(image: Path, *names: str) -> int:
    rows = (line.split() for line in run(["size", "-A", image]).stdout.decode().splitlines()[2:])
    return sum(int(row[1]) for row in rows if row and row[0] in names)


def flash(image: Path) -> int:
    if section_bytes(image, ".text") == 0:
        sys.exit(f"FAILED: {image} holds no code")
    return section_bytes(image, ".text", ".rodata", ".srodata", ".data", ".sdata")


def symbols(file: Path, *flags: str, cross: str = M0.cross) -> dict[str, int]:
    listing = run([f"{cross}nm", "--defined-only", *flags, file]).stdout.decode()
    rows = (line.split() for line in listing.splitlines())
    return {row[2]: int(row[0], 16) for row in rows if len(row) == 3}
