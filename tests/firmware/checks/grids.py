"""What only Rust can show: drawing beside `Framebuffer`, dropped options, and a new grid's stack."""

import beside_c
import uno
from budgets import Row, publish, target, times
from profiles import named_counts
from tools import CPUS, HERE, M0, M4, WORK, cargo_build, emulate, flash, run, rust_image


def check() -> None:
    beside_c.check()
    if len(CPUS) > 1:
        uno.check()
    check_constant_options()
    check_making_a_grid()
    check_drawing()


def check_constant_options() -> None:
    cargo, _, *args = cargo_build(M0, "operations", "--release", "--features", "standalone")
    run([cargo, "rustc", *args, "--crate-type", "staticlib"], cwd=HERE)
    library = HERE / "target" / M0.target / "release" / "liboperations.a"

    def flash_of(symbol: str) -> int:
        roots = [f"--entry={symbol}", f"--require-defined={symbol}"]
        run(["arm-none-eabi-ld", "--gc-sections", *roots, library, "-o", WORK / "one-call"])
        return flash(WORK / "one-call")

    sizes = {
        f"`{name}`": (flash_of(f"{name}_constant"), flash_of(f"{name}_variable"))
        for name in ("shift", "dilate_into")
    }
    heads = ["Flash from Rust, B", "By 1, with constant options", "With any options"]
    publish(heads, [[name, *pair] for name, pair in sizes.items()])
    is_dropped = all(constant < 0.75 * variable for constant, variable in sizes.values())
    target(is_dropped, "constant options let the linker drop a quarter of the code, or more")


def check_making_a_grid() -> None:
    done = emulate(beside_c.with_room(M0), rust_image(M0, "operations"), "", b"")
    constant, variable = map(int, done.stderr.split())
    rows: list[Row] = [["`with_const_size`", constant], ["`with_size`", variable]]
    publish(["Making an `OwnedGrid` of 5,132 B", "Stack, B"], rows)
    target(max(constant, variable) <= 5132 + 128, "each takes one grid of stack, and its frames")


def check_drawing() -> None:
    """The image draws each scene on a grid and then on a `Framebuffer`, and compares the pixels."""
    heads = ["Drawing"]
    rows: dict[str, Row] = {}
    for cpu in (cpu for cpu in CPUS if cpu in (M0, M4)):
        heads += ["Instructions", "`Framebuffer`", "Speed"] if cpu == M0 else [cpu.name]
        counts = named_counts(cpu, rust_image(cpu, "drawing"))
        for (name, ours), (_, theirs) in zip(counts[::2], counts[1::2], strict=True):
            rows.setdefault(name, [name, ours, theirs]).append(times(theirs / ours))
    publish(heads, list(rows.values()))
