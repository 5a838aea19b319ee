JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

def knightProbability(n: int, moves: int,
                      row: int, column: int) -> float:
    memo = {}  #@memo

    def survive(k: int, r: int, c: int) -> float:
        if not (0 <= r < n and 0 <= c < n):
            return 0.0  #@fall
        if k == 0:
            return 1.0  #@base
        if (k, r, c) in memo:  #@memo
            return memo[k, r, c]  #@hit
        total = 0.0
        for dr, dc in JUMPS:  #@call
            total += survive(k - 1, r + dr, c + dc)  #@call
        memo[k, r, c] = total / 8  #@store
        return total / 8  #@return

    return survive(moves, row, column)
