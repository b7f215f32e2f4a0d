"""No public function can reach a panic: see bare/src/bin/proof/main.rs."""

from tools import CPUS, HERE, M0, attempt, build_image, expect, run


def check() -> None:
    for cpu in CPUS:
        for level, profile in (("s", "release"), ("z", "smallest"), ("3", "fast")):
            run(build_image(cpu, "proof", f"--profile={profile}"), cwd=HERE)
            expect(True, f"{cpu.name}, opt-level {level}: nothing can panic")
    control = attempt(build_image(M0, "proof", "--release", "--features=control"), cwd=HERE)
    expect(b"undefined symbol: a_panic_is_reachable" in control.stderr, "the control can panic")
