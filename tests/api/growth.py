"""Checks that notice new code in the library. Runs those that are named, or all of them."""

import re
import sys
from collections.abc import Iterable

import calls
import public_api
from public_api import ROOT

# The enums that the library gives to its users. Every other public enum is an option.
RESULTS = {
    "Error",
    "puzzles::Output",
    "puzzles::SolveError",
    "route::Status",
    "text::Event",
    "text::Expected",
    "text::Found",
}


def unproved() -> Iterable[str]:
    """A call from inside the library does not count, since its arguments cannot be just anything."""
    package = ["-p", "bare", "--bin", "proof"]
    ir = calls.llvm_ir(ROOT / "tests" / "firmware", *package)
    missed = calls.missed_by("proof", ir)
    # `Debug` is outside the promise, because `core`'s own impls can panic.
    return (name for name in missed if " as Debug>" not in name)


def unfuzzed_options() -> Iterable[str]:
    enums = [enum for enum in public_api.enums() if enum.name not in RESULTS]
    listed = re.findall(r"^any_of!\((\w+):", (ROOT / "src/arbitrary.rs").read_text(), re.MULTILINE)
    for enum in enums:
        if not enum.has_fields and enum.name.split("::")[-1] not in listed:
            yield f"{enum.name}: list it with `any_of!` in src/arbitrary.rs, or in RESULTS here"


CHECKS = {
    "proof": (unproved, "the no-panic proof calls each public function"),
    "options": (unfuzzed_options, "the fuzzers can choose each variant of each option"),
}


def passes(check: str) -> bool:
    find_faults, claim = CHECKS[check]
    faults = sorted(set(find_faults()))
    print(f"{'FAILED' if faults else 'ok'}: {claim}", *faults, sep="\n    ", flush=True)
    return not faults


if __name__ == "__main__":
    results = [passes(check) for check in sys.argv[1:] or CHECKS]
    sys.exit(not all(results))
