"""Checks the Markdown files that are named. Run it in the top folder, with `gridbits` on PATH.

- A link must lead to a file that is shipped with the page, and to a heading that is there.
- A `console` block is a transcript: each `$` command must print what follows it.
- A block that follows a source file and a colon must be an excerpt of that file, which CI builds.
  The file is given as a link, or else as its path from the top folder, in backticks.
"""

import re
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")
BLOCK = re.compile(
    r"(?:(?:\]\((?P<link>[^)]+)\)|`(?P<path>\w+/[\w./]+)`):\n\n)?"
    r"^```(?P<language>\w+)[^\n]*\n(?P<code>.*?)^```",
    re.DOTALL | re.MULTILINE,
)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def bad_links(page: Path, shipped: set[Path]) -> Iterator[str]:
    for link, anchor in LINK.findall(page.read_text()):
        file = (page.parent / link if link else page).resolve()
        if file not in shipped:
            yield f"{link} is not shipped with it" if file.exists() else f"no such file: {link}"
        elif anchor and anchor not in anchors_of(file):
            yield f"no such heading: {link}#{anchor}"


def printed_by(command: str) -> str:
    done = subprocess.run(
        ["sh", "-c", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    return done.stdout.decode()


def unindented(text: str) -> str:
    return "\n".join(line.strip() for line in text.splitlines())


def bad_blocks(page: Path) -> Iterator[str]:
    for block in BLOCK.finditer(page.read_text()):
        if block["language"] == "console":
            for step in re.split(r"^\$ ", block["code"], flags=re.MULTILINE)[1:]:
                command, _, expected = step.partition("\n")
                if (printed := printed_by(command)) != expected:
                    yield f"`{command}` prints:\n{printed}"
        elif block["link"] or block["path"]:
            source = page.parent / block["link"] if block["link"] else Path(block["path"])
            if unindented(block["code"]) not in unindented(source.read_text()):
                yield f"a block is no excerpt of {source}"


parser = ArgumentParser(description=__doc__)
parser.add_argument("shipped", type=Path, help="a list of the files that are shipped, one a line")
parser.add_argument("pages", nargs="+", type=Path)
options = parser.parse_args()
files = {Path(line).resolve() for line in options.shipped.read_text().splitlines()}
folders = {folder for file in files for folder in file.parents}
faults = [
    f"{page}: {fault}"
    for page in options.pages
    for fault in [*bad_links(page, files | folders), *bad_blocks(page)]
]
sys.exit("\n".join(faults) or 0)
