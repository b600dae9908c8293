"""Minimax as a first course writes it: it copies the grid for each move, and remembers nothing."""

import copy

SQUARES = [(row, col) for row in range(3) for col in range(3)]


def has_a_line(grid):
    diagonals = [[grid[i][i] for i in range(3)], [grid[i][2 - i] for i in range(3)]]
    return any(line[0] and len(set(line)) == 1 for line in [*grid, *zip(*grid), *diagonals])


def scores(grid):
    empty = [(row, col) for row, col in SQUARES if grid[row][col] is None]
    for row, col in empty:
        child = copy.deepcopy(grid)
        child[row][col] = "X" if len(empty) % 2 else "O"
        yield 1 if has_a_line(child) else -max(scores(child), default=(0,))[0], (row, col)


def minimax(grid):
    return max(scores(grid))[1]
