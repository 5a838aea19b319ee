#include <map>

map<tuple<int, int, int>, double> memo;

double paths(int n, int k, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (memo.count({k, r, c})) return memo[{k, r, c}];
    if (k == 0) return 1;
    double sum = 0;
    for (int a : {1, -2, 2, -1})
        for (int b : {3 - abs(a), abs(a) - 3})
            sum += paths(n, k - 1, r + a, c + b);
    return memo[{k, r, c}] = sum;
}

double knightProbability(int n, int k, int row, int column) {
    memo.clear();
    return paths(n, k, row, column) / pow(8, k);
}

int main() {
    printf("%f\n", knightProbability(3, 2, 0, 0));
}
