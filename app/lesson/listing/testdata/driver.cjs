// Prints 1 or 0 for each array on standard input, from the listing in argv[2].
const fs = require("fs");

const listing = fs.readFileSync(process.argv[2], "utf8");
const canJump = new Function(`"use strict";\n${listing}\nreturn canJump;`)();
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const arrays = lines.map((line) => line.split(" ").slice(1).map(Number));
process.stdout.write(arrays.map((nums) => Number(canJump(nums))).join(""));
