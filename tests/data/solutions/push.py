class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        moves: List[Tuple[int, int]] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        old = [[0] * n for _ in range(n)]
        old[row][column] = 1
        for _ in range(k):
            new = [[0] * n for _ in range(n)]
            for r, c in product(range(n), repeat=2):
                if old[r][c]:
                    for dr, dc in moves:
                        if 0 <= r + dr < n and 0 <= c + dc < n:
                            new[r + dr][c + dc] += old[r][c] / 8
            old = new
        print("table", old)
        return sum(map(sum, old))
