class Solution {
    using Count = double;

public:
    double knightProbability(int n, int k, int row, int column) {
        const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
        vector<vector<Count>> paths(n, vector<Count>(n, 1));
        for (int move = 0; move < k; move++) {
            auto next = paths;
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++) {
                    Count sum = 0;
                    for (int d = 0; d < 8; d++)
                        if (r + dr[d] >= 0 && r + dr[d] < n && c + dc[d] >= 0 && c + dc[d] < n)
                            sum += paths[r + dr[d]][c + dc[d]];
                    next[r][c] = sum;
                }
            paths = next;
        }
        cout << "paths: " << paths[row][column] << endl;
        return paths[row][column] / pow(8, k);
    }
};
