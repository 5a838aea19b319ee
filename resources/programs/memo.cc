class Solution {
  const int jumps[8][2] = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
    {1, -2}, {1, 2}, {2, -1}, {2, 1}};
  map<array<int, 3>, double> memo; //@memo

  double survive(int n, int k, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@fall
    if (k == 0)
      return 1; //@base
    if (memo.count({k, r, c})) //@memo
      return memo[{k, r, c}]; //@hit
    double total = 0;
    for (auto [dr, dc] : jumps) //@call
      total += survive(n, k - 1, r + dr, c + dc); //@call
    memo[{k, r, c}] = total / 8; //@store
    return total / 8; //@return
  }

public:
  double knightProbability(int n, int moves,
                           int row, int column) {
    return survive(n, moves, row, column);
  }
};
