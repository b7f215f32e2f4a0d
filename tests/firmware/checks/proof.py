"""No public function can reach a panic: see bare/src/bin/proof/main.rs."""

from tools import CPUS, HERE, M0, attempt, cargo_build, expect, run


def check() -> None:
    proof = ("bare", "--bin=proof", "--features=integrations")
    for cpu in CPUS:
        for level, profile in (("s", "release"), ("3", "fast")):
            run(cargo_build(cpu, *proof, f"--profile={profile}"), cwd=HERE)
            expect(True, f"{cpu.name}, opt-level {level}: nothing can panic")
    control = attempt(cargo_build(M0, *proof, "--release", "--features=control"), cwd=HERE)
    expect(b"undefined symbol: a_panic_is_reachable" in control.stderr, "the control can panic")
