"""Runs the jobs of confirm_test.go, from standard input, with nothing of the app's runner."""

import contextlib
import inspect
import io
import json
import sys

PRELUDE = "from typing import *\nfrom functools import *\nfrom collections import *\nfrom math import inf\n"
MOST_LINES = 100_000


class Watched(list):
    """Notes the cells that are read."""

    def __getitem__(self, key):
        cells = range(len(self))[key]
        self.reads.update(cells if isinstance(key, slice) else [cells])
        return super().__getitem__(key)

    def __iter__(self):
        return (self[i] for i in range(len(self)))


def line_counter():
    lines = iter(range(MOST_LINES))

    def count(*_):
        next(lines)  # raises when they are used up
        return count

    return count


def call(names, job, nums):
    if job["watch"]:
        nums = Watched(nums)
        nums.reads = set()
        sys.settrace(line_counter())
    try:
        name = job["function"]
        solve = getattr(names["Solution"](), name) if "Solution" in names else names[name]
        required = [p for p in inspect.signature(solve).parameters.values() if p.default is p.empty]
        value = str(solve(nums, len(nums)) if len(required) == 2 else solve(nums)).lower()
    except Exception:
        value = ""
    sys.settrace(None)
    return {"value": value, "reads": sorted(getattr(nums, "reads", []))}


def run(job):
    names = {}
    if job["arrays"]:
        exec(PRELUDE + job["code"], names)
    return [call(names, job, nums) for nums in job["arrays"]]


with contextlib.redirect_stdout(io.StringIO()):
    results = [run(job) for job in json.load(sys.stdin)]
json.dump(results, sys.stdout)
