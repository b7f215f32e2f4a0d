"""Links the archive that suits PlatformIO's compiler and flags, whatever the framework.

Like cmake/gridbits-target.cmake, it goes by the macros that the compiler predefines.
"""

from __future__ import annotations

import re
import subprocess
from pathlib import Path
from typing import Any

# SCons has no type annotations.
Environment = Any

NO_ARCHIVE = "gridbits has no archive for this board's chip: its sdks.md lists those that it serves"


def predefined_macros(env: Environment) -> dict[str, str]:
    compiler = env.subst("$CC")
    flags = map(str, env.subst_list("$CFLAGS $CCFLAGS")[0])
    # Other flags may name headers that the build has yet to make.
    cpu_flags = [flag for flag in flags if flag.startswith(("-m", "--target=", "@"))]
    command = [env.WhereIs(compiler) or compiler, *cpu_flags, "-dM", "-E", "-xc", "-"]
    printed = subprocess.run(command, input="", capture_output=True, text=True, check=False).stdout
    return dict(re.findall(r"^#define (\w+) (.*)", printed, re.MULTILINE))


def folder_for(macros: dict[str, str]) -> str | None:
    def has(*names: str) -> bool:
        return all(name in macros for name in names)

    if macros.get("__ARM_ARCH_PROFILE") in ("77", "'M'") and not has("__ARMEB__"):
        if has("__ARM_PCS_VFP"):
            return "lib/thumbv7em-none-eabihf" if has("__ARM_FEATURE_DSP") else None
        has_thumb2 = macros["__ARM_ARCH_ISA_THUMB"] == "2"
        return "lib/thumbv7m-none-eabi" if has_thumb2 else "lib/thumbv6m-none-eabi"
    if macros.get("__riscv_xlen") == "32" and has("__riscv_div", "__riscv_compressed"):
        if has("__riscv_32e") or has("__linux__") or has("__riscv_float_abi_double"):
            return None
        if has("__riscv_float_abi_soft"):
            return "lib/riscv32imc-unknown-none-elf"
        return "lib/riscv32imafc-unknown-none-elf" if has("__riscv_atomic") else None
    if has("__AVR_ARCH__"):
        return {"5": "lib/avr-none", "6": "src/atmega2560"}.get(macros["__AVR_ARCH__"])
    if has("__gnu_linux__", "__x86_64__", "__LP64__"):
        return "lib/x86_64-unknown-linux-gnu"
    return "lib/aarch64-unknown-linux-gnu" if has("__gnu_linux__", "__AARCH64EL__") else None


def refuse(**_: object) -> int:
    print(f"error: {NO_ARCHIVE}")
    return 1


def link(env: Environment, bundle: Path) -> None:
    folder = folder_for(predefined_macros(env))
    if folder and (archive := bundle / folder / "libgridbits.a").exists():
        env.Append(LIBS=[env.File(str(archive))])
    else:
        # This script also runs for environments that never use gridbits, so only linking fails.
        env.Append(LIBS=env.Command("$BUILD_DIR/libgridbits.a", [], env.Action(refuse, None)))


# PlatformIO gives a library's script these names.
Import("env", "pio_lib_builder")  # type: ignore[name-defined]  # noqa: F821
link(env, Path(pio_lib_builder.path))  # type: ignore[name-defined]  # noqa: F821
