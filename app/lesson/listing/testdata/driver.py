"""Prints the answer for each array on standard input, from the file argv[1] and its function argv[2]."""

import runpy
import sys

scope = runpy.run_path(sys.argv[1])
for line in sys.stdin:
    solve = scope.get(sys.argv[2]) or getattr(scope["Solution"](), sys.argv[2])
    print(solve([int(word) for word in line.split()[1:]]))
