const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
               [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n, moves, row, column) {
  const zeros = () =>
    Array.from({length: n}, () => Array(n).fill(0));
  const dp = Array.from({length: moves + 1}, zeros);
  dp[0][row][column] = 1; //@seed
  for (let k = 1; k <= moves; k++)
    for (let r = 0; r < n; r++)
      for (let c = 0; c < n; c++) {
        let total = 0;
        for (const [dr, dc] of JUMPS) {
          const y = r + dr, x = c + dc;
          if (y >= 0 && y < n && x >= 0 && x < n)
            total += dp[k - 1][y][x]; //@read
        }
        dp[k][r][c] = total / 8; //@write
      }
  return dp[moves].flat().reduce((a, b) => a + b); //@sum
}
