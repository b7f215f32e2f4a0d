"""Runs the checks that are named, or all of them."""

import sys

import answers
import c_library
import costs
import proof

CHECKS = {
    "proof": proof.check,
    "answers": answers.check,
    "uart": answers.check_uart,
    "c": c_library.check,
    "costs": costs.check,
}

for name in sys.argv[1:] or CHECKS:
    CHECKS[name]()
