class Solution {
    memo = new Map();

    knightProbability(n, k, row, column) {
        if (Math.min(row, column) < 0 || Math.max(row, column) >= n) return 0;
        if (k === 0) return 1;
        const key = (k * n + row) * n + column;
        if (!this.memo.has(key)) {
            let sum = 0;
            for (const [a, b] of [[1, 2], [2, 1], [-1, 2], [-2, 1]])
                for (const sign of [1, -1])
                    sum += this.knightProbability(n, k - 1, row + sign * a, column + sign * b) / 8;
            this.memo.set(key, sum);
        }
        return this.memo.get(key);
    }
}
