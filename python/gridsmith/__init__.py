"""Solves, generates, grades and prints Sudoku, Numberlink, Wataridori and Mintonette.

Wherever a function takes a puzzle, it also takes what `Puzzle` does, such as 81 characters or a
link. `time_limit` is in seconds for each puzzle, and `threads` defaults to all cores. Work is done
without the GIL, and Ctrl-C stops it. `gridsmith.cluster` runs jobs on Dask.
"""

from ._core import VERSION as __version__
from .bulk import CountedMany, SolvedMany, count_many, solve_many
from .clues import (candidates, canon, dedupe, fewest_clues, minimize, redundant_clues, repair,
                    smallest_puzzles, unavoidable_sets)
from .covering import Polyomino, count_covers, count_polyominoes, cover, polyominoes
from .errors import Error, InvalidPuzzle, LimitReached
from .grading import Graded, Mark, Step, apply_hint, grade, hint
from .making import count_layouts, generate, layout
from .printing import book, render
from .puzzle import Cage, Cell, Puzzle, PuzzleLike, Solution, convert, parse, read, write
from .shards import Merged, merge
from .solving import Checked, Counted, Fault, Solved, check, count, reduce, solutions, solve
from .theory import Bounds, bounds, construct, count_packed_grids, graph

__all__ = [
    "Bounds", "Cage", "Cell", "Checked", "Counted", "CountedMany", "Error", "Fault", "Graded",
    "InvalidPuzzle", "LimitReached", "Mark", "Merged", "Polyomino", "Puzzle", "PuzzleLike",
    "Solution", "Solved", "SolvedMany", "Step", "__version__", "apply_hint", "book", "bounds",
    "candidates", "canon", "check",
    "construct", "convert", "count", "count_covers", "count_layouts",
    "count_many", "count_packed_grids", "count_polyominoes", "cover", "dedupe", "fewest_clues",
    "generate", "grade", "graph", "hint", "layout", "merge", "minimize", "parse", "polyominoes",
    "read", "reduce", "redundant_clues", "render", "repair", "smallest_puzzles", "solutions",
    "solve", "solve_many", "unavoidable_sets", "write",
]
