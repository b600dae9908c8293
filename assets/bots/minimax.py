"""A bot for 3×3 that plays a best move: minimax with alpha-beta pruning."""

import json
import sys
from functools import cache
from typing import Optional, Union

Mark = Union[str, int]
Board = tuple[Optional[Mark], ...]  # Nine squares, row by row.

WIN, DRAW, LOSS = 1, 0, -1
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
LINES_THROUGH = [[line for line in LINES if square in line] for square in range(9)]
MARKS: dict[str, tuple[list[Mark], list[Mark]]] = {
    "classic": (["X"], ["O"]),
    "numerical": ([1, 3, 5, 7, 9], [2, 4, 6, 8]),
}


def completes_a_line(board: Board, square: int) -> bool:
    for line in LINES_THROUGH[square]:
        a, b, c = board[line[0]], board[line[1]], board[line[2]]
        if isinstance(a, int) and isinstance(b, int) and isinstance(c, int):
            if a + b + c == 15:
                return True
        elif a == b == c:
            return True
    return False


def after(board: Board, square: int, mark: Mark) -> Board:
    return board[:square] + (mark,) + board[square + 1 :]


@cache
def search(mode: str, board: Board, floor: int, ceiling: int) -> tuple[int, int, Mark]:
    """The value for the player to move, held between floor and ceiling, and a square and mark."""
    empty = [square for square in range(9) if board[square] is None]
    own = MARKS[mode][(9 - len(empty)) % 2]
    marks = [mark for mark in own if mode == "classic" or mark not in board]
    moves = [(square, mark) for square in empty for mark in marks]
    for square, mark in moves:
        if completes_a_line(after(board, square, mark), square):
            return WIN, square, mark
    if len(empty) == 1:
        return DRAW, *moves[0]
    best = moves[0]
    for square, mark in moves:
        value = -search(mode, after(board, square, mark), -ceiling, -floor)[0]
        if value > floor:
            floor, best = value, (square, mark)
        if floor >= ceiling:
            break
    return floor, *best


def main() -> None:
    for line in sys.stdin:
        question = json.loads(line)
        if question["mode"] not in MARKS:
            sys.exit("This bot plays only on 3x3.")
        board = tuple(mark for row in question["grid"] for mark in row)
        _, square, mark = search(question["mode"], board, LOSS, WIN)
        print(f"{mark} at {square // 3},{square % 3}", flush=True)


if __name__ == "__main__":
    main()
