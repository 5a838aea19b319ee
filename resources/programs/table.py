JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

def knightProbability(n: int, moves: int,
                      row: int, column: int) -> float:
    dp = [[[0.0] * n for r in range(n)]
          for k in range(moves + 1)]
    dp[0][row][column] = 1.0  #@seed
    for k in range(1, moves + 1):
        for r in range(n):
            for c in range(n):
                total = 0.0
                for dr, dc in JUMPS:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < n:
                        total += dp[k - 1][y][x]  #@read
                dp[k][r][c] = total / 8  #@write
    return sum(map(sum, dp[moves]))  #@sum
