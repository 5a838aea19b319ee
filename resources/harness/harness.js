// Calls a learner's solution for each line of cases.txt, and writes a line for each to answers.txt.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");

const sourceName = "solution.js";

/** The error, and the line of the solution where it arose, on one line. */
function describe(error) {
    const place = /solution\.js:(\d+)/.exec(String(error && error.stack));
    return `${error}${place ? ` (line ${place[1]})` : ""}`.replace(/\s+/g, " ");
}

function load() {
    const lookUp = `
        ;return typeof Solution === "function" ? (...values) => new Solution().knightProbability(...values)
            : typeof knightProbability === "function" ? knightProbability : null;`;
    const source = fs.readFileSync(sourceName, "utf8") + lookUp;
    const solve = vm.compileFunction(source, ["require", "module"], {filename: sourceName})(require, {});
    if (!solve)
        throw new Error("there is no knightProbability, in class Solution or as a function");
    return solve;
}

function answer(solve, line) {
    try {
        const result = solve(...line.split(" ").map(Number));
        const isNumber = typeof result === "number" || typeof result === "bigint" || !isNaN(parseFloat(result));
        return isNumber ? String(result) : `error it returned ${util.inspect(result).replace(/\s+/g, " ")}`;
    } catch (error) {
        return `error ${describe(error)}`;
    }
}

function main() {
    // Otherwise what a busy solution prints piles up in memory, and never reaches the pipe.
    for (const stream of [process.stdout, process.stderr])
        stream._handle?.setBlocking?.(true);
    let solve;
    try {
        solve = load();
    } catch (error) {
        console.error(describe(error));
        process.exit(1);
    }
    const answers = fs.openSync("answers.txt", "a");
    fs.writeSync(answers, "ready\n");
    for (const line of fs.readFileSync("cases.txt", "utf8").trim().split("\n"))
        fs.writeSync(answers, answer(solve, line) + "\n");
    process.exit(0);
}

main();
