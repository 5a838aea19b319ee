const int jumps[8][2] = {
  {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
  {1, -2}, {1, 2}, {2, -1}, {2, 1}};

double knightProbability(int n, int moves,
                         int row, int column) {
  vector dp(moves + 1, vector(n, vector(n, 0.0)));
  dp[0][row][column] = 1; //@seed
  for (int k = 1; k <= moves; ++k)
    for (int r = 0; r < n; ++r)
      for (int c = 0; c < n; ++c) {
        double total = 0;
        for (auto [dr, dc] : jumps) {
          int y = r + dr, x = c + dc;
          if (y >= 0 && y < n && x >= 0 && x < n)
            total += dp[k - 1][y][x]; //@read
        }
        dp[k][r][c] = total / 8; //@write
      }
  double answer = 0;
  for (auto& line : dp[moves]) //@sum
    for (double p : line) answer += p; //@sum
  return answer; //@sum
}
