JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

class Solution:
    def knightProbability(self, n: int, k: int,
            row: int, column: int) -> float:
        memo = {}  #@memo

        def survive(m: int, r: int, c: int) -> float:
            if not (0 <= r < n and 0 <= c < n):
                return 0.0  #@fall
            if m == 0:
                return 1.0  #@base
            if (m, r, c) in memo:  #@memo
                return memo[m, r, c]  #@hit
            total = 0.0
            for dr, dc in JUMPS:  #@call
                y, x = r + dr, c + dc
                total += survive(m - 1, y, x)  #@call
            memo[m, r, c] = total / 8  #@store
            return total / 8  #@return

        return survive(k, row, column)
