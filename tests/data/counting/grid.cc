class Solution {
public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        vector<vector<int>> out(m, vector<int>(n));
        while (maxMove--) {
            auto before = out;
            auto at = [&](int y, int x) { return y < 0 || x < 0 || y >= m || x >= n ? 1 : before[y][min(x, n - 1)]; };
            for (int y = 0; y < m; y++)
                for (int x = 0; x < n; x++) {
                    long long sum = at(y - 1, x);
                    sum = sum + at(y + 1, x) + at(y, x - 1) + at(y, x + 1);
                    out[y][x] = sum % 1000000007;
                }
        }
        return out[startRow][startColumn];
    }
};
