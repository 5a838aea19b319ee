def knightProbability(n, k, row, column):
    memo = {}

    def survive(r, c, left):
        if r < 0 or c < 0 or r >= n or c >= n:
            return 0
        if left == 0:
            return 1
        key = (r, c, left)
        if key not in memo:
            steps = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
            memo[key] = sum(survive(r + dr, c + dc, left - 1) for dr, dc in steps) / 8
        return memo[key]

    return survive(row, column, k)
