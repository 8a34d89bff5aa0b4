"""Best play with open cards. See docs/games/solver.md.

Importing this package is cheap: numba is loaded by the first `Solver` or by `warm_up`.
"""

from skatcore.skat.solver.lines import solve_lines
from skatcore.skat.solver.position import Position
from skatcore.skat.solver.readiness import is_ready, warm_up
from skatcore.skat.solver.solver import Solver

__all__ = ["Position", "Solver", "is_ready", "solve_lines", "warm_up"]
