#include <string.h>

double knightProbability(int n, int k, int row, int column) {
    static double dp[25][25][101];
    const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    for (int m = 0; m <= k; m++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                dp[r][c][m] = m == 0;
                for (int d = 0; m > 0 && d < 8; d++)
                    if (r + dr[d] >= 0 && r + dr[d] < n && c + dc[d] >= 0 && c + dc[d] < n)
                        dp[r][c][m] += dp[r + dr[d]][c + dc[d]][m - 1] / 8;
            }
    return dp[row][column][k];
}
