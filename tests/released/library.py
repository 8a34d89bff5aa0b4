"""The public names of `skatcore`, and how each is called."""

import ast
import importlib
import inspect
import json
import os
import pkgutil
import subprocess
import sys
from enum import Enum
from pathlib import Path

import skatcore


def descriptions(names):
    """In a process without numba's compiler, which would take half a minute over the solver."""
    printed = subprocess.check_output(
        [sys.executable, "-m", __name__],
        input=json.dumps(list(names)),
        cwd=Path(skatcore.__file__).parent.parent,
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        text=True,
    )
    return json.loads(printed)


def public_names():
    """Each public name as `module:name` or `module:Class.member`."""
    found = [each.name for each in pkgutil.walk_packages(skatcore.__path__, "skatcore.")]
    for module in map(importlib.import_module, ["skatcore", *found]):
        if "._" in module.__name__:
            continue
        declared = _declared(ast.parse(inspect.getsource(module)).body)
        for name in {*declared, *getattr(module, "__all__", ())}:
            if not name.startswith("_") and hasattr(module, name):
                yield f"{module.__name__}:{name}"
                members = _members(getattr(module, name))
                yield from (f"{module.__name__}:{name}.{member}" for member in members)


def described(name):
    """None if there is no such name. It may have moved, if its old module still offers it."""
    module, _, path = name.partition(":")
    outer, _, member = path.partition(".")
    try:
        value = getattr(importlib.import_module(module), outer)
    except (ImportError, AttributeError):
        return None
    if member:
        if not hasattr(value, member):
            return {} if member in _members(value) else None
        value = getattr(value, member)
    if isinstance(value, Enum):
        return {"value": repr(value.value)}
    is_own = str(getattr(value, "__module__", "")).startswith("skatcore")
    is_called = inspect.isroutine(inspect.unwrap(value)) or (
        inspect.isclass(value) and not issubclass(value, Enum)
    )
    if is_own and is_called and not getattr(value, "_is_protocol", False):
        try:
            return {"parameters": parameters_of(value)}
        except ValueError:  # the constructor is a built-in's
            return {}
    return {}


def _declared(statements):
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            inside = (each for target in targets for each in ast.walk(target))
            yield from (each.id for each in inside if isinstance(each, ast.Name))


def _members(value):
    if not inspect.isclass(value):
        return set()
    own = [each for each in value.__mro__ if each.__module__.startswith("skatcore")]
    names = {name for each in own for name in (*vars(each), *inspect.get_annotations(each))}
    return {name for name in names if not name.startswith("_")}


def parameters_of(function):
    """As in a definition, without annotations and with `...` for each default."""
    signature = inspect.signature(function)
    plain = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(plain)).replace("Ellipsis", "...")


if __name__ == "__main__":
    json.dump({name: described(name) for name in json.load(sys.stdin)}, sys.stdout)
