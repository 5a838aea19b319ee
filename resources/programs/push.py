from itertools import product

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

class Solution:
    def knightProbability(self, n: int, k: int,
            row: int, column: int) -> float:
        before = [[0.0] * n for _ in range(n)]
        before[row][column] = 1.0  #@seed
        for move in range(k):
            after = [[0.0] * n for _ in range(n)]
            for r, c in product(range(n), range(n)):
                share = before[r][c] / 8  #@read
                for dr, dc in JUMPS:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < n:  #@fall
                        after[y][x] += share  #@write
            before = after  #@swap
        return sum(map(sum, before))  #@answer
