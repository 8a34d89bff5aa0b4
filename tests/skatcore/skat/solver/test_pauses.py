from importlib import import_module

import numba

from skatcore.skat.solver.pauses import between_steps


def test_it_pauses_before_a_module_is_loaded(tmp_path, monkeypatch):
    (tmp_path / "loaded_with_a_pause.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    pauses = []
    with between_steps(lambda: pauses.append(True)):
        import_module("loaded_with_a_pause")
    assert pauses == [True]


def test_it_pauses_between_the_passes_of_the_compiler():
    numba.njit("int64(int64)")(lambda number: number + 1)  # loads the compiler's modules
    pauses = []
    with between_steps(lambda: pauses.append(True)):
        numba.njit("int64(int64)")(lambda number: number + 2)
    assert len(pauses) > 10
