class Solution {
  static final int[][] JUMPS = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
    {1, -2}, {1, 2}, {2, -1}, {2, 1}};
  Double[][][] memo; //@memo

  double survive(int n, int m, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@fall
    if (m == 0)
      return 1; //@base
    if (memo[m][r][c] != null) //@memo
      return memo[m][r][c]; //@hit
    double total = 0;
    for (int[] j : JUMPS) //@call
      total += survive(n, m - 1, r + j[0], c + j[1]); //@call
    memo[m][r][c] = total / 8; //@store
    return total / 8; //@return
  }

  public double knightProbability(
      int n, int k, int row, int column) {
    memo = new Double[k + 1][n][n]; //@memo
    return survive(n, k, row, column);
  }
}
