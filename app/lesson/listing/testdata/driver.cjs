// Prints the answer for each array on standard input, from the file argv[2] and its function argv[3].
const fs = require("fs");

const listing = fs.readFileSync(process.argv[2], "utf8");
const solve = new Function(`"use strict";\n${listing}\nreturn ${process.argv[3]};`)();
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const arrays = lines.map((line) => line.split(" ").slice(1).map(Number));
process.stdout.write(arrays.map((nums) => solve(nums)).join("\n"));
