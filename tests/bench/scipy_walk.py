"""The SciPy baseline: a CSR matrix-vector product for each move. Prints its best seconds and its answer."""

import sys
import time

import numpy as np
from scipy import sparse


def move_matrix(side: int) -> sparse.csr_matrix:
    one, two = (sparse.eye(side, k=step) + sparse.eye(side, k=-step) for step in (1, 2))
    return sparse.csr_matrix((sparse.kron(one, two, "csr") + sparse.kron(two, one, "csr")) / 8)


def main(side: int, moves: int, repeats: int) -> None:
    matrix = move_matrix(side)  # Not timed.
    best = float("inf")
    for _ in range(repeats):
        began = time.perf_counter()
        layer = np.zeros(side * side)
        layer[side // 2 * side + side // 2] = 1
        for _ in range(moves):
            layer = matrix @ layer
        total = layer.sum()
        best = min(best, time.perf_counter() - began)
    print(best, total)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
