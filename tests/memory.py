"""Traces memory in a process of its own: tracemalloc can crash beside a thread that SDL has left running."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Traced(NamedTuple):
    kept: int
    peak: int


def traced(setup, work):
    """Run two pieces of code, and return the bytes that the second takes."""
    code = (
        f"import tracemalloc\n{setup}\ntracemalloc.start()\n{work}\nprint(*tracemalloc.get_traced_memory())"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[1])
    return Traced(*map(int, output.split()[-2:]))
