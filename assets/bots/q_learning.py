"""Tabular Q-learning for Player 1 of the numerical game, against a random opponent.

python3 q_learning.py train                   # saves q_table.json in the current folder
numtac examine q_learning.py --side first     # plays from it
"""

import json
import random
import sys
from pathlib import Path

Board = tuple[int, ...]  # Nine squares, row by row, with 0 for empty.
Move = tuple[int, int]  # A square and a number.
Table = dict[Board, float]  # What each move has been worth, by the board that it leaves.

TABLE_FILE = Path("q_table.json")
GAMES = 150_000
LEARNING_RATE = 0.2
EXPLORATION = 0.3
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def legal_moves(board: Board) -> list[Move]:
    numbers = range(1, 10, 2) if board.count(0) % 2 == 1 else range(2, 10, 2)
    unused = [number for number in numbers if number not in board]
    return [(square, number) for square in range(9) if board[square] == 0 for number in unused]


def after(board: Board, move: Move) -> Board:
    square, number = move
    return board[:square] + (number,) + board[square + 1 :]


def has_a_line(board: Board) -> bool:
    lines = ((board[a], board[b], board[c]) for a, b, c in LINES)
    return any(sum(line) == 15 and 0 not in line for line in lines)


def best_move(table: Table, board: Board) -> Move:
    return max(legal_moves(board), key=lambda move: table.get(after(board, move), 0.0))


def learn_from_a_game(table: Table) -> None:
    board: Board = (0,) * 9
    is_over = False
    while not is_over:
        # Trying openings at random would spread the games over 45 times as many boards.
        explores = any(board) and random.random() < EXPLORATION
        move = random.choice(legal_moves(board)) if explores else best_move(table, board)
        board = after(board, move)
        played = board
        is_over = has_a_line(board) or 0 not in board
        if is_over:
            target = 1.0 if has_a_line(board) else 0.0
        else:
            board = after(board, random.choice(legal_moves(board)))
            is_over = has_a_line(board)
            target = -1.0 if is_over else table.get(after(board, best_move(table, board)), 0.0)
        known = table.get(played, 0.0)
        table[played] = known + LEARNING_RATE * (target - known)


def train() -> None:
    random.seed(1)
    table: Table = {}
    for _ in range(GAMES):
        learn_from_a_game(table)
    TABLE_FILE.write_text(json.dumps(list(table.items())))


def play() -> None:
    if not TABLE_FILE.exists():
        sys.exit(f"There is no {TABLE_FILE} here. First run: python3 {sys.argv[0]} train")
    table: Table = {tuple(board): worth for board, worth in json.loads(TABLE_FILE.read_text())}
    for line in sys.stdin:
        square, number = best_move(table, tuple(json.loads(line)["squares"]))
        print(f"{number} at {square // 3},{square % 3}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["train"]:
        train()
    else:
        play()
