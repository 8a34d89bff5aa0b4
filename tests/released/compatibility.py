"""What a caller of a release would miss today. Each function yields one sentence per loss."""

import ast
import math
import re

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def signature_breaks(then, now, where):
    """Every call that fitted the parameters `then` must still fit."""
    old, new = (ast.parse(f"def f{each}: pass").body[0].args for each in (then, now))
    if not (
        _positional(new)[: len(_positional(old))] == _positional(old)
        and _by_name(old) <= _by_name(new)
        and _required(new) <= _required(old)
        and (new.vararg or not old.vararg)
        and (new.kwarg or not old.kwarg)
    ):
        yield f"{where}: took {then}, takes {now}"


def _positional(arguments):
    return [each.arg for each in (*arguments.posonlyargs, *arguments.args)]


def _by_name(arguments):
    return {each.arg for each in (*arguments.args, *arguments.kwonlyargs)}


def _required(arguments):
    positional = _positional(arguments)
    keywords = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    without_default = [each.arg for each, default in keywords if default is None]
    return {*positional[: len(positional) - len(arguments.defaults)], *without_default}


def name_breaks(then, now):
    """For tasks and `skatcore`: by name, a callable's `parameters` or an enum member's `value`."""
    for name, old in then.items():
        if (new := now.get(name)) is None:
            yield f"{name}: is gone"
        elif "parameters" in old and "parameters" in new:
            yield from signature_breaks(old["parameters"], new["parameters"], name)
        elif old and old != new:
            yield f"{name}: was {old}, is {new}"


def command_breaks(then, now):
    for command, flags in then.items():
        if command not in now:
            yield f"{command}: is gone"
            continue
        yield from (f"{command} {flag}: is gone" for flag in flags if flag not in now[command])
        for flag, new in now[command].items():
            old = flags.get(flag)
            if new["required"] and not (old and old["required"]):
                yield f"{command} {flag}: is now required"
            if old and old["takes_value"] != new["takes_value"]:
                yield f"{command} {flag}: is written differently"
            if old and new["choices"] and not set(old["choices"] or [None]) <= {*new["choices"]}:
                yield f"{command} {flag}: has fewer choices"


def api_breaks(then, now):
    """Of two OpenAPI documents. The names of components and path parameters do not count."""
    operations = {
        (method, _unnamed(path)): operation
        for path, methods in now["paths"].items()
        for method, operation in methods.items()
    }
    for path, methods in then["paths"].items():
        for method, old in methods.items():
            where = f"{method.upper()} {path}"
            if new := operations.get((method, _unnamed(path))):
                yield from _operation_breaks(_inlined(old, then), _inlined(new, now), where)
            else:
                yield f"{where}: is gone"


def _unnamed(path):
    return re.sub(r"{\w+}", "{}", path)


def _inlined(node, document):
    if isinstance(node, list):
        return [_inlined(each, document) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inlined(document["components"]["schemas"][node["$ref"].split("/")[-1]], document)
    node = {key: _inlined(each, document) for key, each in node.items()}
    for part in node.pop("allOf", []):
        node = part | node
    return node


def _operation_breaks(old, new, where):
    yield from _schema_breaks(_query(old), _query(new), f"{where} query", sent=True)
    old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
    if new_body.get("required") and not old_body.get("required"):
        yield f"{where} request: is now required"
    yield from _content_breaks(old_body, new_body, f"{where} request", sent=True)
    for status, answer in old["responses"].items():
        if status in new["responses"]:
            yield from _content_breaks(answer, new["responses"][status], f"{where} {status}")
        else:
            yield f"{where} {status}: is gone"


def _query(operation):
    asked = [each for each in operation.get("parameters", []) if each["in"] == "query"]
    return {
        "properties": {each["name"]: each["schema"] for each in asked},
        "required": [each["name"] for each in asked if each.get("required")],
    }


def _content_breaks(old, new, where, sent=False):
    for kind, content in old.get("content", {}).items():
        if kind in new.get("content", {}):
            yield from _schema_breaks(
                content["schema"], new["content"][kind]["schema"], where, sent
            )
        else:
            yield f"{where} as {kind}: is gone"


def _schema_breaks(old, new, where, sent):
    """`sent` by the caller, whose requests must all stay acceptable."""
    if "oneOf" in old or "oneOf" in new:
        options = [new | {"oneOf": None} | each for each in new.get("oneOf", [{}])]
        for was in old.get("oneOf", [old]):
            tried = [list(_plain_breaks(was, option, where, sent)) for option in options]
            yield from min(tried, key=len)
    else:
        yield from _plain_breaks(old, new, where, sent)


def _plain_breaks(old, new, where, sent):
    types = old.get("type"), new.get("type")
    if all(types) and types[0] != types[1] and types != ("integer", "number"):
        yield f"{where}: was {types[0]}, is {types[1]}"
        return
    if "enum" in new:
        lost = [value for value in old.get("enum", []) if value not in new["enum"]]
        yield from (f"{where} {value!r}: is gone" for value in lost)
    if sent:
        yield from (f"{where}: {what}" for what in _narrowings(old, new))
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from _schema_breaks(field, new["properties"][name], f"{where} {name}", sent)
        else:
            yield f"{where} {name}: is gone"
    for part in ("items", "additionalProperties"):
        if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
            yield from _schema_breaks(old[part], new[part], where, sent)


def _narrowings(old, new):
    for name in set(new.get("required", [])) - set(old.get("required", [])):
        yield f"{name} is now required"
    for bound in LOWER_BOUNDS:
        least = -math.inf if bound == "minimum" else 0
        if new.get(bound, least) > old.get(bound, least):
            yield f"{bound} rose to {new[bound]}"
    for bound in UPPER_BOUNDS:
        if new.get(bound, math.inf) < old.get(bound, math.inf):
            yield f"{bound} fell to {new[bound]}"
    for rule in ("enum", "pattern"):
        if rule in new and rule not in old:
            yield f"has a new {rule}"
    if old.get("nullable") and not new.get("nullable"):
        yield "no longer takes null"
