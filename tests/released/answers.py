"""What an installation shows of its data, and how that may differ from what a release showed."""

import re

from tests.harness.machine import wait_for

# Counters and clocks, and wording that is not data.
NOT_PINNED = {"version", "seconds", "seconds_left", "connected"}
NOT_PINNED |= {"summary", "result_lines", "task", "phrases", "offers"}
BELOW = {
    "clubs": "page/ dates/ members/ guests/ dues/2025/ statistics/ tournaments/ seasons/ leagues/",
    "tournaments": "entrants/ series/ standings/ standings/side/ standings/ties/ money/ "
    "money/cash/ projector/ assistants/",
    "series": "links/",
    "tables": "history/ events/ settlement/",
    "lists": "history/ events/ settlement/",
    "seasons": "table/ evenings/",
    "leagues": "table/ teams/ matches/",
    "matches": "report/ line-ups/",
    "rooms": "table/ deals/ chat/ records.txt",
}


def answer_to(api, path):
    """A refusal is only its status. Rankings that a task brings up to date are waited for."""

    def ask():
        answer = api.get(path)
        if not answer.is_success:
            return {"refused": answer.status_code}
        return answer.json() if "json" in answer.headers["content-type"] else {"text": answer.text}

    last = {}
    wait_for(lambda: last.update(answer=ask()) or last["answer"].get("current", True), path)
    return last["answer"]


def answers_of(api, scene):
    """By path, for everything that can be reached from the clubs and the scene's own rooms."""
    answers = {}

    def read(path):
        if "refused" not in (answer := answer_to(api, path)):
            answers[path] = _pinned(answer)
        return answer.get("results", answer)

    def visit(kind, key):
        for below in BELOW[kind].split():
            read(f"{kind}/{key}/{below}")
        return read(f"{kind}/{key}/")

    def each(owner, key, kind):
        return [visit(kind, row["id"]) for row in read(f"{owner}/{key}/{kind}/")]

    for path in ("account/", "profile/", "leaderboard/?against=computers", "rooms/"):
        read(path)
    for club in read("clubs/"):
        visit("clubs", club["id"])
        each("clubs", club["id"], "seasons")
        for member in read(f"clubs/{club['id']}/members/")[:3]:
            read(f"clubs/{club['id']}/players/{member['person']}/")
        for league in each("clubs", club["id"], "leagues"):
            each("leagues", league["id"], "matches")
        for tournament in each("clubs", club["id"], "tournaments"):
            for series in each("tournaments", tournament["id"], "series"):
                read(f"tournaments/{tournament['id']}/standings/?series={series['number']}")
                for below in ("", "1/") if series["duplicate"] else ():
                    read(f"series/{series['id']}/duplicate/{below}")
                for table in series["tables"]:
                    visit("tables", table["id"])
    for private in scene.lists:
        visit("lists", private["id"])
    for code in scene.rooms:
        visit("lists", visit("rooms", code)["list"])
    for token in scene.reviews:
        read(f"reviews/{token}/")
    return answers


def _pinned(value):
    if isinstance(value, list):
        return [_pinned(each) for each in value]
    if isinstance(value, dict):
        return {key: _pinned(each) for key, each in value.items() if key not in NOT_PINNED}
    return value


def _earned(achievements):
    return [each for each in achievements if each["earned_at"]]


def _without_port(value):
    return re.sub(r"//localhost:\d+", "//localhost", value) if isinstance(value, str) else value


def differences(then, now, where):
    """A new field is none, and neither is a new achievement to be earned."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{where} {key}: is gone"
            elif key == "achievements":
                yield from differences(_earned(value), _earned(now[key]), f"{where} {key}")
            else:
                yield from differences(value, now[key], f"{where} {key}")
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{where}: had {len(then)} items, has {len(now)}"
        else:
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from differences(*pair, f"{where} {index}")
    elif _without_port(then) != _without_port(now):
        yield f"{where}: was {then!r}, is {now!r}"
