"""An upper bound on a function's stack, from the machine code of a Cortex-M0 or an Uno image.

A function's frame is all that it pushes and reserves. A call through a pointer may reach any
function whose address the image stores. The library has no recursion, so none is entered twice.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tools import UNO, WORK, Cpu, run

AVR_RETURN_ADDRESS = 2


@dataclass
class Function:
    frame: int
    callees: set[str]
    calls_a_pointer: bool


def thumb_function(code: str) -> Function:
    if re.search(r"\tadd\tsp, r", code):
        sys.exit("FAILED: a frame has its size in a register")
    pushed = sum(4 * len(registers.split(",")) for registers in re.findall(r"\tpush\t(.*)", code))
    reserved = sum(map(int, re.findall(r"\tsub\tsp, #(\d+)", code)))
    callees = set(re.findall(r"\tb\S*\t.*<([^+\n]+)>", code))
    return Function(pushed + reserved, callees, "\tblx\t" in code)


def avr_function(code: str) -> Function:
    # A function reserves space by reading the stack pointer, at 0x3e, and subtracting from it.
    after_reading = r"\tin\tr\d+, 0x3e.*\n.*"
    small = re.findall(after_reading + r"\tsbiw\tr\d+, (\w+)", code)
    large = re.findall(after_reading + r"\tsubi\tr\d+, (\w+).*\n.*\tsbci\tr\d+, (0x[0-7]\w)", code)
    reserved = sum(int(size, 16) for size in small)
    reserved += sum(int(low, 16) + 256 * int(high, 16) for low, high in large)
    callees = set(re.findall(r"\tr?(?:call|jmp)\t.*<([^+\n]+)>", code))
    frame = AVR_RETURN_ADDRESS + code.count("\tpush\t") + reserved
    return Function(frame, callees, "\ticall" in code or "\tijmp" in code)


def thumb_pointers(image: Path, addresses: dict[str, int]) -> set[str]:
    run(["arm-none-eabi-objcopy", "-O", "binary", image, WORK / "stack.bin"])
    contents = (WORK / "stack.bin").read_bytes()
    # A pointer to Thumb code has its lowest bit set.
    return {name for name, at in addresses.items() if (at | 1).to_bytes(4, "little") in contents}


def avr_pointers(image: Path, addresses: dict[str, int]) -> set[str]:
    """An address is loaded a byte at a time, so this goes by the image's relocations."""
    relocations = run(["avr-objdump", "-r", image]).stdout.decode()
    targets = re.findall(r"R_AVR_\w*(?:PM|GS) +(\S+)", relocations)
    return {
        name for name, at in addresses.items() if name in targets or f".text+{at:#010x}" in targets
    }


def deepest(cpu: Cpu, image: Path, entry: str) -> int:
    """The bytes of the deepest chain of calls from `entry`. A caller's callback comes on top.

    The Uno's image must be linked with `--emit-relocs`.
    """
    listing = run([f"{cpu.cross}objdump", "-d", "--no-show-raw-insn", image]).stdout.decode()
    blocks = re.findall(r"^(\w+) <(.+)>:\n((?:.+\n)*)", listing, re.MULTILINE)
    read_function = avr_function if cpu == UNO else thumb_function
    functions = {name: read_function(code) for _, name, code in blocks}

    pointed_to: set[str] = set()
    if any(function.calls_a_pointer for function in functions.values()):
        find_pointers = avr_pointers if cpu == UNO else thumb_pointers
        pointed_to = find_pointers(image, {name: int(address, 16) for address, name, _ in blocks})

    def depth(name: str, callers: set[str]) -> int:
        function = functions[name]
        chain = callers | {name}
        callees = function.callees | (pointed_to if function.calls_a_pointer else set())
        return function.frame + max((depth(callee, chain) for callee in callees - chain), default=0)

    return depth(entry, set())
