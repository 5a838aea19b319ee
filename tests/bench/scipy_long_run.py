"""The SciPy baseline for the long run, on a matrix that `knightfall export --table matrix` has written.

Prints its best seconds, the expected moves from the start, and the decay rate. Building the matrix is not timed.
"""

import sys
import time

import numpy as np
from scipy import sparse
from scipy.sparse import linalg


def read_matrix(path: str, start: tuple[int, int]) -> tuple[sparse.csc_matrix, int]:
    """The moves among the squares on which a walk goes on, and the number of the start."""
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    sources, targets = (table[:, first] * 10_000 + table[:, first + 1] for first in (0, 2))
    squares = np.unique(sources)
    goes_on = np.isin(targets, squares)
    places = tuple(np.searchsorted(squares, side[goes_on]) for side in (sources, targets))
    matrix = sparse.csc_matrix((table[goes_on, 4], places), shape=(len(squares),) * 2)
    return matrix, int(np.searchsorted(squares, start[0] * 10_000 + start[1]))


def main(path: str, row: int, column: int, repeats: int) -> None:
    matrix, start = read_matrix(path, (row, column))
    system = sparse.identity(matrix.shape[0], format="csc") - matrix
    best = float("inf")
    for _ in range(repeats):
        began = time.perf_counter()
        moves = linalg.spsolve(system, np.ones(matrix.shape[0]))[start]
        rate = abs(linalg.eigs(matrix, k=1, sigma=1, return_eigenvectors=False)[0])
        best = min(best, time.perf_counter() - began)
    print(best, moves, rate)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
