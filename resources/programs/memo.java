class Solution {
  static final int[][] JUMPS = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
    {1, -2}, {1, 2}, {2, -1}, {2, 1}};
  Double[][][] memo; //@memo

  double survive(int n, int k, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@fall
    if (k == 0)
      return 1; //@base
    if (memo[k][r][c] != null) //@memo
      return memo[k][r][c]; //@hit
    double total = 0;
    for (int[] j : JUMPS) //@call
      total += survive(n, k - 1, r + j[0], c + j[1]); //@call
    memo[k][r][c] = total / 8; //@store
    return total / 8; //@return
  }

  public double knightProbability(
      int n, int moves, int row, int column) {
    memo = new Double[moves + 1][n][n]; //@memo
    return survive(n, moves, row, column);
  }
}
