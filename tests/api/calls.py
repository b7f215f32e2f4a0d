"""Finds which public functions a crate calls, in the crate's unoptimised LLVM IR.

There each call names one resolved function, even a call of an operator or through a generic helper.
"""

import os
import re
import subprocess
from pathlib import Path

import public_api
from public_api import TARGET_DIR

SYMBOL = re.compile(r"@([\w.$]+)")
CONSTANT = re.compile(r"^@([\w.$]+) = (.*)", re.MULTILINE)
# rustc puts each function's demangled name in a comment above it.
FUNCTION = re.compile(r"^; (.+)\n(?:; Function Attrs.*\n)?(define (?:.*\n)*?)}", re.MULTILINE)


def llvm_ir(workspace: Path, *cargo_args: str) -> str:
    """Builds for this machine, unoptimised. No program is wanted, so the linker is `true`."""
    file = TARGET_DIR / f"{workspace.name}.ll"
    # With all functions inlinable, the last crate's IR has the body of each one that it reaches.
    every_crate = ["-Zcross-crate-inline-threshold=always", "-Csymbol-mangling-version=v0"]
    cargo = ["cargo", "rustc", "--quiet", "--locked", "--target-dir", str(TARGET_DIR)]
    cargo += ["-Zprofile-rustflags", "--config", f"profile.dev.rustflags={every_crate}"]
    rustc = ["-Zcross-crate-inline-threshold=never", "-Zshare-generics=no", "-Ccodegen-units=1"]
    rustc += ["-Cno-prepopulate-passes", f"--emit=llvm-ir={file}", "-Clinker=true"]
    env = {**os.environ, "RUSTC_BOOTSTRAP": "1", "CARGO_INCREMENTAL": "0"}
    subprocess.run([*cargo, *cargo_args, "--", *rustc], cwd=workspace, env=env, check=True)
    return file.read_text()


def plain(demangled: str) -> str:
    """Gives a name the form of `Function.definition`.

    `<a::B<u8> as c::D<u8>>::e::<u8>` becomes `<a::B as D>::e`, and `<a::B>::e` becomes `a::B::e`.
    """
    # The space saves the argument of a conversion from being dropped.
    name = re.sub(r"(core::convert::(?:Try)?From)<", r"\1 <", demangled).replace("->", "")
    kept, depth = "", 0
    for character in name:
        if depth or (character == "<" and re.match(r"[\w:]", kept[-1:])):
            depth += {"<": 1, ">": -1}.get(character, 0)
        else:
            kept += character
    kept = re.sub(r" as (\w+::)+", " as ", kept.removesuffix("::").replace("From <", "From<"))
    return re.sub(r"^<([\w:]+)>", r"\1", kept)


def missed_by(crate: str, ir: str) -> list[str]:
    """The public functions that a crate does not call itself, in a search from all its functions."""
    # A constant, such as a vtable, can lead to functions too.
    uses = {symbol: SYMBOL.findall(value) for symbol, value in CONSTANT.findall(ir)}
    names = {}
    for demangled, text in FUNCTION.findall(ir):
        symbol, *used = SYMBOL.findall(text)
        names[symbol], uses[symbol] = plain(demangled), used

    public = {function.definition for function in public_api.functions()}
    waiting = [symbol for symbol, name in names.items() if name.startswith(f"{crate}::")]
    seen = set(waiting)
    while waiting:
        symbol = waiting.pop()
        name = names.get(symbol, "")
        if not (name in public or name.startswith("gridbits::")):
            unseen = set(uses.get(symbol, ())) - seen
            seen |= unseen
            waiting += unseen

    reached = {names.get(symbol) for symbol in seen}
    return [f.name for f in public_api.functions() if f.definition not in reached]
