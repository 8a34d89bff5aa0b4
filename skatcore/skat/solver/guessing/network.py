"""Small networks that rate a card or a declaration. `benchmarks.fitting` fits them.

Each feature of a choice picks one row of weights. The rows are added up, negative sums become
zero, and the last row weighs what is left. It is all in integers, so every machine agrees.
"""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]

from skatcore.skat.solver.kernel.jit import Memory, instruction

# Four each for a card: the declarer leads, the declarer follows, and so for a defender.
SUIT_CARDS, GRAND_CARDS, NULL_CARDS = 0, 8, 12
# Two each for a declaration, the second for a Null: how usual it is, and how likely to win.
DECLARING, WINNING = 4, 6
NETWORKS, ROWS, WIDTH = 16, 1280, 64
SCALE = 64  # a weight of 1
WEIGHTS_FILE = "weights.npz"


def load_weights() -> Memory:
    with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as file:
        return aligned(np.load(file)["weights"])


def aligned(weights: Memory) -> Memory:
    """A copy in 16 bits, in which each row fills whole cache lines."""
    room = np.zeros(weights.size + 32, np.int16)
    copy = room[-room.ctypes.data % 64 // 2 :][: weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy


def _score(context: Any, weights: Any, network: Any, stride: Any, features: Any) -> Any:
    """Written in LLVM's vector types, since numba's own loops would add weight by weight."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        data = context.make_array(weights)(context, builder, args[0]).data
        narrow, wide = (ir.VectorType(ir.IntType(size), WIDTH) for size in (16, 32))
        number = args[1].type

        def row(index: Any) -> Any:
            index = builder.add(index, builder.mul(args[1], number(ROWS)))
            start = builder.gep(data, [builder.mul(index, number(WIDTH))])
            return builder.load(builder.bitcast(start, narrow.as_pointer()), align=2)

        total = zero = narrow(None)
        for slot in range(len(features)):
            first = builder.mul(args[2], number(slot))
            total = builder.add(
                total, row(builder.add(first, builder.extract_value(args[3], slot)))
            )
        active = builder.select(builder.icmp_signed(">", total, zero), total, zero)
        terms = builder.mul(builder.sext(active, wide), builder.sext(row(number(ROWS - 1)), wide))
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{WIDTH}i32", fnty=ir.FunctionType(wide.element, [wide])
        )
        result = builder.sitofp(builder.call(add_up, [terms]), ir.DoubleType())
        return builder.fmul(result, result.type(1 / SCALE**2))

    return numba.float64(weights, numba.int64, numba.int64, features), generate


# The log-odds of a choice, up to a constant. Its n-th feature picks row n × stride + feature.
score: Callable[[Memory, int, int, tuple[int, ...]], float] = instruction(_score)
