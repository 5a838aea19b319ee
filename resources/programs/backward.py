from itertools import product

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

class Solution:
    def knightProbability(self, n: int, k: int,
            row: int, column: int) -> float:
        dp = [[[0.0] * n for _ in range(n)]
              for _ in range(k + 1)]
        dp[0] = [[1.0] * n for _ in range(n)]  #@seed
        for m in range(1, k + 1):
            for r, c in product(range(n), range(n)):
                total = 0.0
                for dr, dc in JUMPS:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < n:  #@fall
                        total += dp[m - 1][y][x]  #@read
                dp[m][r][c] = total / 8  #@write
        return dp[k][row][column]  #@answer
