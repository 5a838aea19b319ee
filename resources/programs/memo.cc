class Solution {
  const int JUMPS[8][2] = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
    {1, -2}, {1, 2}, {2, -1}, {2, 1}};
  map<array<int, 3>, double> memo; //@memo

  double survive(int n, int m, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@fall
    if (m == 0)
      return 1; //@base
    if (memo.count({m, r, c})) //@memo
      return memo[{m, r, c}]; //@hit
    double total = 0;
    for (auto [dr, dc] : JUMPS) //@call
      total += survive(n, m - 1, r + dr, c + dc); //@call
    memo[{m, r, c}] = total / 8; //@store
    return total / 8; //@return
  }

public:
  double knightProbability(int n, int k,
                           int row, int column) {
    return survive(n, k, row, column);
  }
};
