import java.util.Arrays;

static double knightProbability(int n, int k, int row, int column) {
    double[] paths = new double[n * n];
    paths[row * n + column] = 1;
    for (int move = 0; move < k; move++) {
        double[] next = new double[n * n];
        for (int from = 0; from < n * n; from++)
            for (int to = 0; to < n * n; to++)
                if (Math.abs((from / n - to / n) * (from % n - to % n)) == 2)
                    next[to] += paths[from];
        paths = next;
    }
    System.out.println(Arrays.toString(paths));
    return Arrays.stream(paths).sum() / Math.pow(8, k);
}
