import {strict as assert} from "assert";

type Row = number[];

export function knightProbability(n: number, k: number, row: number, column: number): number {
    const moves: [number, number][] = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
    let safe: Row[] = Array.from({length: n}, () => Array(n).fill(1));
    while (k-- > 0) {
        const old = safe;
        safe = old.map((line, r) => line.map((_, c) => moves.reduce((sum, [a, b]) => sum + (old[r + a]?.[c + b] ?? 0), 0) / 8));
    }
    return safe[row][column];
}

describe("the example", () => assert.equal(knightProbability(3, 2, 0, 0), 0.0625));
