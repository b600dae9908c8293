"""Classic, by a search that shares nothing with numtac. A board is nine of 0, 1 (X) and 2 (O)."""

import json
import re
import sys
from functools import cache

EMPTY = (0,) * 9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def turn(board):
    return 1 if board.count(0) % 2 else 2


def winner(board):
    return next((board[a] for a, b, c in LINES if 0 != board[a] == board[b] == board[c]), 0)


def moves(board):
    return [] if winner(board) else [square for square in range(9) if not board[square]]


def after(board, square):
    return board[:square] + (turn(board),) + board[square + 1 :]


@cache
def value(board):
    """For the player to move."""
    if winner(board):
        return -1
    return max((-value(after(board, square)) for square in moves(board)), default=0)


def best(board):
    return [square for square in moves(board) if -value(after(board, square)) == value(board)]


def squares(record):
    return [3 * int(row) + int(col) for row, col in re.findall(r"(\d),(\d)", record)]


def serve(choose):
    """Plays as a bot. `choose` gets the board and the squares in the order of play."""
    for question in map(json.loads, sys.stdin):
        square = choose(tuple(question["squares"]), squares(question["record"]))
        print(square // 3, square % 3, flush=True)
