"""Runs the checks that are named, or all of them."""

from argparse import ArgumentParser

import answers
import c_costs
import c_every_function
import c_header
import c_library
import costs
import grids
import jobs
import profiles
import proof
import small
import steps
from tools import C_CPUS, CPUS, OTHER_C_CPUS

CHECKS = {
    "proof": proof.check,
    "answers": answers.check,
    "uart": answers.check_uart,
    "header": c_header.check,
    "c": c_library.check,
    "c-costs": c_costs.check,
    "every-function": c_every_function.check,
    "costs": costs.check,
    "small": small.check,
    "grids": grids.check,
    "jobs": jobs.check,
    "steps": steps.check,
}

parser = ArgumentParser(prog="tests/firmware/run", description=__doc__)
parser.add_argument("checks", nargs="*", metavar="CHECK", help=", ".join(CHECKS))
parser.add_argument("--m0", action="store_true", help="leave out the other CPUs")
parser.add_argument(
    "--slow", action="store_true", help="add the other archives, and every proof on every CPU"
)
parser.add_argument(
    "--hot",
    action="append",
    default=[],
    metavar="NAME",
    help="print the hottest code of each counted job whose name holds NAME",
)
options = parser.parse_args()
if unknown := [name for name in options.checks if name not in CHECKS]:
    parser.error(f"there is no check {unknown[0]!r}")
if options.slow:
    C_CPUS.extend(OTHER_C_CPUS)
    proof.AT_EVERY_LEVEL.extend(CPUS)
if options.m0:
    del CPUS[1:], C_CPUS[1:]
profiles.HOT.extend(options.hot)

for name in options.checks or CHECKS:
    CHECKS[name]()
