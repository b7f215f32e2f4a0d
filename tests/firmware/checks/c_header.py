"""The C header: that it says what the Rust does, and has a form of every public operation."""

import re
import sys
from functools import cache
from itertools import product

from tools import CAPI, HERE, ROOT, STRICT, WORK, Args, attempt, expect, run

sys.path.insert(0, str(ROOT / "tests" / "api"))
import public_api

HEADER = CAPI / "include" / "gridbits.h"
FORMS = HERE / "c" / "forms.txt"
FUNCTION = re.compile(
    r"^(?!static|GRIDBITS_INLINE)\w[\w ]* \*?\(?(gridbits_\w+)\)?\(", re.MULTILINE
)

# Each is right, and then wrong.
MISUSES = [
    (
        b"uint32_t words[2]; gridbits_grid grid = GRIDBITS_GRID_IN(words, 2, 3);",
        b"uint32_t *words; void f() { gridbits_grid grid = GRIDBITS_GRID_IN(words, 2, 3); }",
    ),
    (b"GRIDBITS_CONST_GRID(ball, 2, 3, 1, 6);", b"GRIDBITS_CONST_GRID(ball, 2, 3, 1);"),
]

# The C name of a Rust one, unless FORMS says otherwise.
PREFIXES = {
    "Grid::": "gridbits_",
    "Bitboard::": "gridbits_bitboard_",
    "route::Planner::": "gridbits_planner_",
}


@cache
def functions() -> list[str]:
    return FUNCTION.findall(HEADER.read_text())


def families() -> dict[str, list[str]]:
    """The functions of each section of the header."""
    _, *parts = re.split(r"^// ---- ([\w ]*\w).*", HEADER.read_text(), flags=re.MULTILINE)
    return dict(zip(parts[::2], map(FUNCTION.findall, parts[1::2]), strict=True))


def check() -> None:
    check_declarations()
    check_forms()
    check_fuzzing()
    languages = (("c", "c99"), ("c++", "c++11"), ("c++", "c++17"))
    for compiler, (language, standard) in product(("gcc", "clang"), languages):
        flags = [*STRICT, "-Wconversion", "-Wshadow", f"-std={standard}", "-fsyntax-only"]
        run([compiler, *flags, f"-I{HEADER.parent}", "-x", language, HERE / "c" / "macros.c"])
    expect(True, "the header and its macros serve C99, C++11 and C++17, under gcc and clang")
    for compiler, language, (good, bad) in product(("gcc", "clang"), ("c", "c++"), MISUSES):
        args: Args = [compiler, "-w", "-fsyntax-only", "-include", HEADER, "-x", language, "-"]
        statuses = [attempt(args, code).returncode for code in (good, bad)]
        expect(statuses == [0, 1], f"{compiler}, {language}: {bad.decode()} stops the build")


def declarations(source: str) -> set[str]:
    """Each numeric constant, type and function, in one spelling and with no parameter names."""
    source = re.sub(
        r".* gridbits_size_overflows_size_t[; ].*|//.*|\\\n|\bstruct (?=\w+ [^{])", "", source
    )
    constants = re.findall(r"^#define \w+ -?\d+", source, re.MULTILINE)
    source = re.sub(
        r"^(GRIDBITS_INLINE|static inline|extern .C\+).*\n(.*\n)+?\};?",
        "",
        source,
        flags=re.MULTILINE,
    )
    source = re.sub(r'^#.*|^extern "C" \{|^\}$', "", source, flags=re.MULTILINE)
    # cbindgen gives each `In<T>` and `Out<T>` a name, where the header has the pointer itself.
    wrapper = r"typedef (.*\*)((?:In|Out)_\w+);"
    pointers = {name: pointer for pointer, name in re.findall(wrapper, source)}
    source = re.sub(wrapper, "", source)
    source = re.sub(r"\b((?:In|Out)_\w+) ", lambda name: pointers[name[1]], source)
    statements = re.findall(r"(?:[^;{]|\{[^}]*\})+;", re.sub(r"(?<=[ *])\w+(?=,|\);)", "", source))
    return {" ".join(text.split()) for text in constants + statements}


def check_declarations() -> None:
    expand: Args = ["env", "RUSTC_BOOTSTRAP=1", "cargo", "rustc", "--profile=check", "--target-dir"]
    expand += [ROOT / "target" / "api", "--", "-Zunpretty=expanded"]
    (WORK / "capi.rs").write_bytes(run(expand, cwd=CAPI).stdout)
    made = run(["cbindgen", "--quiet", "--config", HERE / "c" / "cbindgen.toml", "capi.rs"])
    in_rust, in_header = declarations(made.stdout.decode()), declarations(HEADER.read_text())
    faults = [f"\n  only in the Rust:   {text}" for text in sorted(in_rust - in_header)]
    faults += [f"\n  only in the header: {text}" for text in sorted(in_header - in_rust)]
    claim = f"the header has the Rust's {len(in_rust)} declarations, and no others"
    expect(not faults, claim + "".join(faults))


def usual_forms() -> dict[str, list[str]]:
    """Each public function and enum of the Rust, with the C names that it would usually have."""
    forms: dict[str, list[str]] = {}
    for function in public_api.functions():
        owner, _, name = function.name.rpartition("::")
        forms[function.name] = [PREFIXES.get(f"{owner}::", "?") + name]
    for enum in public_api.enums():
        stem = "Route" if enum.name == "route::Status" else enum.name
        words = (re.sub("(?=[A-Z])", "_", stem + variant) for variant in enum.variants)
        forms[enum.name] = [f"GRIDBITS{word.upper()}" for word in words]
    return forms


def check_forms() -> None:
    in_c = set(re.findall(r"\w+", re.sub("//.*", "", HEADER.read_text())))
    usual, stated = usual_forms(), FORMS.read_text()
    patterns = re.findall(r"^ +(.+)", stated, re.MULTILINE)
    others = {name for name, c_names in usual.items() if not in_c.issuperset(c_names)}
    faults, unexplained = [], set(others)
    for pattern in patterns:
        regex = re.escape(pattern).replace(r"\*", ".*")
        matched = {name for name in others if re.fullmatch(regex, name)}
        unexplained -= matched
        if not matched:
            faults.append(f"{pattern} is gone, or has its usual C form")
    named = set(re.findall(r"\b(?:gridbits|GRIDBITS)_\w+", stated))
    faults += [f"the header has no {name}" for name in sorted(named - in_c)]
    faults += [f"{name} has no C form, and no reason" for name in sorted(unexplained)]
    claim = f"each of {len(usual)} public Rust names has a C form, or a reason in {FORMS.name}"
    expect(not faults, "\n  ".join([claim, *faults]))


def check_fuzzing() -> None:
    files = (ROOT / "tests" / "differential" / "src" / "capi").glob("*.rs")
    called = {name for file in files for name in re.findall(r"\w+", file.read_text())}
    missing = sorted(set(functions()) - called)
    expect(not missing, "\n  not ".join(["the fuzz target calls every function", *missing]))
