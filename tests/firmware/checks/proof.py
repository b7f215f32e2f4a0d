"""No public function can reach a panic: see bare/src/bin/proof/main.rs."""

from tools import CPUS, HERE, M0, attempt, build_image, expect, run

LEVELS = ('"s"', '"z"', "3")
# The CPUs that are proved at every level, and not just the first. `run --slow` adds the others.
AT_EVERY_LEVEL = [M0]


def check() -> None:
    for cpu in CPUS:
        for level in LEVELS if cpu in AT_EVERY_LEVEL else LEVELS[:1]:
            setting = f"--config=profile.release.opt-level={level}"
            run(build_image(cpu, "proof", "--release", setting), cwd=HERE)
            expect(True, f"{cpu.name}, opt-level {level}: nothing can panic")
    control = attempt(build_image(M0, "proof", "--release", "--features=control"), cwd=HERE)
    expect(b"undefined symbol: a_panic_is_reachable" in control.stderr, "the control can panic")
