// Calls a learner's function for each line of cases.txt, and writes a line for each to answers.txt.
// Its arguments are the function's name, the file (JavaScript or TypeScript), the function's class, and the
// seconds that the code around the function may take.
"use strict";

const childProcess = require("child_process");
const fs = require("fs");
const modules = require("module");
const util = require("util");
const vm = require("vm");

const [functionName, sourceName, className, seconds] = process.argv.slice(2);

/** From the places in compiled TypeScript to those in its source. Null if they are the same. */
let sourceMap = null;

/** The error, and the line of the solution where it arose, on one line. */
function describe(error) {
    const place = /solution\.[jt]s:(\d+)(?::(\d+))?/.exec(String(error && error.stack));
    const line = place && sourceMap ? sourceMap.findEntry(place[1] - 1, (place[2] ?? 1) - 1).originalLine + 1 : place?.[1];
    return `${String(error).slice(0, 200)}${line ? ` (line ${line})` : ""}`.replace(/\s+/g, " ");
}

/** Blanks out `import` and `export`, which mean nothing on the judge. All else keeps its place. */
function withoutModuleSyntax(source) {
    const statements = /^[ \t]*(import\s[^;'"]*['"].*['"];?|export\s*\{[^}]*\};?|export\s+(default\s)?)/gm;
    return source.replace(statements, found => found.replace(/[^\n]/g, " "));
}

/** With whichever of the three tools the user has. */
function withoutTypes(source) {
    fs.writeFileSync(sourceName, source);
    const tools = [["esbuild", "--sourcemap=inline", "--log-level=error", "--color=false", "--outfile=solution.js"],
                   ["tsc", "--inlineSourceMap", "--target", "es2020", "--noResolve", "--noLib", "--types", "none"]];
    for (const [tool, ...options] of tools) {
        // On Windows, npm installs both as scripts, which only a shell can start.
        const run = childProcess.spawnSync(tool, [...options, sourceName], {encoding: "utf8", shell: process.platform === "win32"});
        // Of tsc's errors, only those numbered from 1000 are about syntax. It writes its file in any case.
        const syntaxErrors = tool === "tsc" ? (run.stdout ?? "").match(/^solution.*error TS1\d{3}:.*/gm)?.join("\n")
                                            : run.stderr?.includes(sourceName) && run.stderr;
        if (syntaxErrors)
            throw syntaxErrors;
        if (!fs.existsSync("solution.js"))
            continue;
        const [code, map] = fs.readFileSync("solution.js", "utf8").split(/\/\/# sourceMappingURL=.*base64,/);
        sourceMap = new modules.SourceMap(JSON.parse(Buffer.from(map, "base64")));
        return code;
    }
    if (!modules.stripTypeScriptTypes)
        throw "TypeScript needs esbuild, tsc or Node.js 22.13, but none is installed or on the PATH";
    try {
        return modules.stripTypeScriptTypes(source, {sourceUrl: sourceName});
    } catch (error) {
        if (error.code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")
            throw "Node.js alone runs no enum, namespace or parameter property. Install esbuild";
        throw error;
    }
}

function load() {
    const source = withoutModuleSyntax(fs.readFileSync(sourceName, "utf8"));
    const code = sourceName.endsWith(".ts") ? withoutTypes(source) : source;
    const lookUp = `giveLookUp(() => typeof ${className} === "function" ? (...values) => new ${className}().${functionName}(...values)
        : typeof ${functionName} === "function" ? ${functionName} : null);`.replace("\n", "");
    const run = vm.compileFunction(`${lookUp}\n${code}`, ["giveLookUp", "require", "module", "exports"], {filename: sourceName, lineOffset: -1});

    // A test or a package around the solution may fail, so long as the function comes to be.
    const requireIfThere = name => modules.builtinModules.includes(name.replace("node:", "")) ? require(name) : {};
    let find = null;
    let failure = new Error(`there is no ${functionName}, in a class or as a function`);
    try {
        const start = () => run(given => find = given, requireIfThere, {}, {});
        vm.runInNewContext("start()", {start}, {timeout: 1000 * seconds});
    } catch (error) {
        failure = error;
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            fs.appendFileSync("answers.txt", `note The code outside ${functionName} did not finish in time, and was stopped.\n`);
    }
    try {
        const solve = find();
        if (solve)
            return solve;
    } catch {
        // Its declaration was never reached, and `failure` says why.
    }
    throw failure;
}

function answer(solve, line) {
    try {
        const result = solve(...line.split(" ").map(Number));
        const isNumber = typeof result === "number" || typeof result === "bigint" || !isNaN(parseFloat(result));
        return isNumber ? String(result) : `error it returned ${util.inspect(result).replace(/\s+/g, " ").slice(0, 200)}`;
    } catch (error) {
        return `error ${describe(error)}`;
    }
}

function main() {
    // Otherwise what a busy solution prints piles up in memory, and never reaches the pipe.
    for (const stream of [process.stdout, process.stderr])
        stream._handle?.setBlocking?.(true);
    // A table is printed whole.
    Object.assign(util.inspect.defaultOptions, {depth: 4, maxArrayLength: 1000});
    let solve;
    try {
        solve = load();
    } catch (error) {
        console.error(typeof error === "string" ? error : describe(error));
        process.exit(1);
    }
    const answers = fs.openSync("answers.txt", "a");
    fs.writeSync(answers, "ready\n");
    for (const line of fs.readFileSync("cases.txt", "utf8").trim().split("\n")) {
        console.log("\x1e");
        fs.writeSync(answers, answer(solve, line) + "\n");
    }
    process.exit(0);
}

main();
