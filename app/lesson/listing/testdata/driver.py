"""Prints 1 or 0 for each array on standard input, from the listing in argv[1]."""

import runpy
import sys

Solution = runpy.run_path(sys.argv[1])["Solution"]
for line in sys.stdin:
    nums = [int(word) for word in line.split()[1:]]
    print(int(Solution().canJump(nums)), end="")
