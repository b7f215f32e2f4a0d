"""Building images, running them under QEMU, and looking inside them."""

import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
ROOT = HERE.parent.parent
WORK = HERE / "target" / "work"
WORK.mkdir(parents=True, exist_ok=True)

Args = list[str | Path]
Done = subprocess.CompletedProcess[bytes]


@dataclass(frozen=True)
class Cpu:
    name: str
    target: str
    qemu: str


M0 = Cpu("Cortex-M0", "thumbv6m-none-eabi", "qemu-system-arm -M microbit")
M4 = Cpu("Cortex-M4", "thumbv7em-none-eabihf", "qemu-system-arm -M mps2-an386")
RV32 = Cpu("RV32", "riscv32imac-unknown-none-elf", "qemu-system-riscv32 -M virt -bios none")
CPUS = (M0, M4, RV32)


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


@cache
def command() -> Path:
    """The host's gridbits."""
    run(["cargo", "build", "--locked", "--release", "--target-dir", ROOT / "target"], cwd=ROOT)
    return ROOT / "target" / "release" / "gridbits"


def qemu(cpu: Cpu, image: Path) -> Args:
    return [*cpu.qemu.split(), "-display", "none", "-monitor", "none", "-kernel", image]


def emulate(cpu: Cpu, image: Path, job: str, given: bytes, *flags: str) -> Done:
    (WORK / "input").write_bytes(given)
    config = "enable=on,target=native" + "".join(f",arg={word}" for word in job.split())
    return run([*qemu(cpu, image), "-serial", "none", "-semihosting-config", config, *flags])


def instructions(cpu: Cpu, image: Path, job: str, given: bytes = b"") -> int:
    """The most instructions between a call of `mark` and its partner."""
    usage = run([cpu.qemu.split()[0], "-help"]).stdout
    singly = (
        ["-accel", "tcg,one-insn-per-tb=on"] if b"one-insn-per-tb" in usage else ["-singlestep"]
    )
    emulate(cpu, image, job, given, *singly, "-d", "exec,nochain", "-D", "trace")
    with (WORK / "trace").open("rb") as trace:
        steps = (line for line in trace if line.startswith(b"Trace"))
        marked = [at for at, line in enumerate(steps) if line.endswith(b" mark\n")]
    (WORK / "trace").unlink()
    gaps = [later - earlier - 1 for earlier, later in pairwise(marked) if later > earlier + 1]
    return max(gaps[::2])


def section_bytes(image: Path, *names: str) -> int:
    rows = (line.split() for line in run(["size", "-A", image]).stdout.decode().splitlines()[2:])
    return sum(int(row[1]) for row in rows if row and row[0] in names)


def flash(image: Path) -> int:
    return section_bytes(image, ".text", ".rodata", ".srodata", ".data", ".sdata")


def symbols(file: Path, *flags: str) -> dict[str, int]:
    listing = run(["arm-none-eabi-nm", "--defined-only", *flags, file]).stdout.decode()
    rows = (line.split() for line in listing.splitlines())
    return {row[2]: int(row[0], 16) for row in rows if len(row) == 3}
