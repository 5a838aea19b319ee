from itertools import product

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

class Solution:
    def knightProbability(self, n: int, k: int,
            row: int, column: int) -> float:
        before = [[1.0] * n for _ in range(n)]  #@seed
        for move in range(k):
            after = [[0.0] * n for _ in range(n)]
            for r, c in product(range(n), range(n)):
                total = 0.0
                for dr, dc in JUMPS:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < n:  #@fall
                        total += before[y][x]  #@read
                after[r][c] = total / 8  #@write
            before = after  #@swap
        return before[row][column]  #@answer
