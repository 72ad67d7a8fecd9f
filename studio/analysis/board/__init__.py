"""The case board: who is said to have been where and when, on whose word, and what does not fit."""

from studio.analysis.board.board import Board, board_of

__all__ = ["Board", "board_of"]
