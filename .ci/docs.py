"""Checks the examples in the Markdown files that are named, with `gridbits` on PATH.

A `console` block is a transcript: each `$` command must print what follows it. A block that follows
a link to a source file, and a colon, must be an excerpt of that file, which CI builds.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:\]\(([^)]+)\):\n\n)?^```(\w+)[^\n]*\n(.*?)^```", re.DOTALL | re.MULTILINE)


def printed_by(command: str) -> str:
    pipe, merged = subprocess.PIPE, subprocess.STDOUT
    return subprocess.run(
        ["sh", "-c", command], stdout=pipe, stderr=merged, check=False
    ).stdout.decode()


def unindented(text: str) -> str:
    return "\n".join(line.strip() for line in text.splitlines())


def faults_of(page: Path) -> list[str]:
    text = page.read_text()
    links = re.findall(r"\]\((?!\w+:|#)([^)#]+)", text)
    faults = [f"no such file: {link}" for link in links if not (page.parent / link).exists()]
    for source, language, block in BLOCK.findall(text):
        if language == "console":
            for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                command, _, expected = step.partition("\n")
                if (printed := printed_by(command)) != expected:
                    faults.append(f"`{command}` prints:\n{printed}")
        elif source and unindented(block) not in unindented((page.parent / source).read_text()):
            faults.append(f"a block is no excerpt of {source}")
    return [f"{page}: {fault}" for fault in faults]


sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults_of(Path(name))) or 0)
