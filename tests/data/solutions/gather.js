/**
 * @return {number}
 */
var knightProbability = function(n, k, row, column) {
    const moves = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
    const table = () => Array.from({length: n}, () => Array(n).fill(0));
    let before = table();
    const after = table();
    before[row][column] = 1;
    for (let move = 0; move < k; move++) {
        for (let r = 0; r < n; r++)
            for (c = 0; c < n; c++)
                after[r][c] = moves.reduce((sum, [a, b]) => sum + (before[r - a]?.[c - b] ?? 0), 0) / 8;
        before = after.map(line => [...line]);
    }
    console.log(before[0]);
    return before.flat().reduce((a, b) => a + b);
};
