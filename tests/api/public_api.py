"""Lists the library's public functions and enums, from rustdoc's JSON.

Hidden items and derived trait impls are left out, and so is `Arbitrary`, which is for fuzzers.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TARGET_DIR = ROOT / "target" / "api"
FEATURES = "defmt,embedded-graphics,embedded-io"

Json = dict[str, Any]


@dataclass(frozen=True, order=True)
class Function:
    # As users write it: `scratch::flood`, `Grid::count`, `<Bitboard as From<Square>>::from`.
    name: str
    # The same as `name`, but a type or free function has the path of its definition.
    definition: str


@dataclass(frozen=True, order=True)
class Enum:
    name: str
    variants: tuple[str, ...]
    has_fields: bool


@cache
def crate() -> Json:
    cargo = ["cargo", "rustdoc", "--quiet", "--locked", "--lib", "--target-dir", str(TARGET_DIR)]
    features = ["--no-default-features", "--features", FEATURES]
    as_json = ["--", "-Zunstable-options", "--output-format=json", "--cap-lints=allow"]
    unstable = {**os.environ, "RUSTC_BOOTSTRAP": "1"}
    subprocess.run([*cargo, *features, *as_json], cwd=ROOT, env=unstable, check=True)
    parsed: Json = json.loads((TARGET_DIR / "doc" / "gridbits.json").read_text())
    return parsed


def item(key: int) -> Json:
    found: Json = crate()["index"][str(key)]
    return found


def definition_of(key: int) -> str:
    return "::".join(crate()["paths"][str(key)]["path"])


def exports(module: Json, prefix: str) -> Iterator[tuple[int, str]]:
    """Each item in a module and in those below it, with its public path."""
    for member in map(item, module["inner"]["module"]["items"]):
        name = member["name"]
        if use := member["inner"].get("use"):
            member, name = item(use["id"]), use["name"]
        if use and use["is_glob"]:
            yield from exports(member, prefix)
        elif "module" in member["inner"]:
            yield from exports(member, f"{prefix}{name}::")
        else:
            yield member["id"], prefix + name


@cache
def public_names() -> dict[int, str]:
    return dict(exports(item(crate()["root"]), ""))


def type_names(of_type: Json) -> tuple[str, str]:
    """A type's public name and its definition, without generic arguments."""
    if reference := of_type.get("borrowed_ref"):
        name, definition = type_names(reference["type"])
        sign = "&mut " if reference["is_mutable"] else "&"
        return sign + name, sign + definition
    if path := of_type.get("resolved_path"):
        definition = definition_of(path["id"])
        return public_names().get(path["id"], definition.split("::")[-1]), definition
    if primitive := of_type.get("primitive"):
        return primitive, primitive
    raise NotImplementedError(f"a public impl names a new kind of type: {of_type}")


def trait_names(trait: Json) -> tuple[str, str]:
    """Like `type_names`. One type may have many conversions, so those keep their argument."""
    name = trait["path"].split("::")[-1]
    if name not in ("From", "TryFrom"):
        return name, name
    source, definition = type_names(trait["args"]["angle_bracketed"]["args"][0]["type"])
    return f"{name}<{source}>", f"{name}<{definition}>"


def methods_of(impl: Json) -> Iterator[Function]:
    for method in map(item, impl["items"]):
        if "function" not in method["inner"]:
            continue
        owner, definition = type_names(impl["for"])
        if impl["trait"]:
            trait, trait_definition = trait_names(impl["trait"])
            owner, definition = f"<{owner} as {trait}>", f"<{definition} as {trait_definition}>"
        yield Function(f"{owner}::{method['name']}", f"{definition}::{method['name']}")


def functions() -> list[Function]:
    """Free functions, methods, and the methods of hand-written trait impls."""
    found = [
        Function(name, definition_of(key))
        for key, name in public_names().items()
        if "function" in item(key)["inner"]
    ]
    for entry in crate()["index"].values():
        impl = entry["inner"].get("impl")
        is_ours = entry["crate_id"] == 0 and "automatically_derived" not in entry["attrs"]
        if impl and is_ours and not impl["blanket_impl"]:
            found += methods_of(impl)
    return sorted(found)


def enums() -> list[Enum]:
    found = []
    for key, name in public_names().items():
        if enum := item(key)["inner"].get("enum"):
            variants = [item(variant) for variant in enum["variants"]]
            names = tuple(variant["name"] for variant in variants)
            has_fields = any(variant["inner"]["variant"]["kind"] != "plain" for variant in variants)
            found.append(Enum(name, names, has_fields))
    return sorted(found)
