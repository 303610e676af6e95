"""The log in words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from mahjong_tools.tournament.results import scores_of
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.values import counted, figure, restored

Data = Mapping[str, Any]
_METHODS = {
    "swiss": "Swiss, by standing",
    "final": "as a final",
    "draw": "by a new draw",
    "file": "from a file",
}


def describe(state: State, event: Event) -> str:
    return _WORDS[event.kind](state, event.data)


def entry(state: State, event: Event) -> dict[str, Any]:
    """An event as JSON, without the bulk of the stored rules."""
    return {
        "id": event.id,
        "time": event.time.isoformat(timespec="seconds"),
        "kind": event.kind,
        "text": describe(state, event),
        "reason": event.reason,
        "undone_by": state.undone.get(event.id),
        "data": {key: value for key, value in event.data.items() if key != "rules"},
    }


def _name(state: State, number: int) -> str:
    """A player's name today. One whose arrival was undone keeps the name they arrived with."""
    if number in state.players:
        return state.players[number].name
    ever = (player for event in state.log for player in event.data.get("players", ()))
    return str(next(player["name"] for player in ever if player["number"] == number))


def _table(data: Data) -> str:
    if "game" in data:
        return f"Game {data['game']}"
    return f"Round {data['round']}, table {data['table']}"


def _settings(values: Data) -> str:
    return ", ".join(f"{key.replace('_', ' ')} {value or 'none'}" for key, value in values.items())


def _creation(state: State, data: Data) -> str:
    players = counted(sum(not one["substitute"] for one in data["players"]), "player")
    if data.get("league"):
        return f"Created: a league, with {players}"
    return f"Created: {players}, {counted(len(data['rounds']), 'round')}, seed {data['seed']}"


def _seating(state: State, data: Data) -> str:
    first, last = data["round"], data["round"] + len(data["rounds"]) - 1
    rounds = f"Round {first}" if first == last else f"Rounds {first}-{last}"
    return f"{rounds} seated {_METHODS[data['method']]}"


def _cut(state: State, data: Data) -> str:
    carried = f"who carry over {data['carry']} of their points"
    return f"Round {data['round']} is for the top {len(data['through'])}, {carried}"


def _swap(state: State, data: Data) -> str:
    one, other = (_name(state, player) for player in data["sitting"])
    return f"Round {data['round']}: {one} and {other} swap seats"


def _result(state: State, data: Data) -> str:
    return _with_particulars(f"{_table(data)}: {scores_of(data)}", data)


def _game(state: State, data: Data) -> str:
    played = zip(data["seats"], data["scores"], strict=True)
    scores = ", ".join(f"{_name(state, one)} {figure(restored(score))}" for one, score in played)
    return _with_particulars(f"Game of {data['date']}: {scores}", data)


def _joining(state: State, data: Data) -> str:
    names = [_name(state, player["number"]) for player in data["players"]]
    return f"{', '.join(names)} {'joins' if len(names) == 1 else 'join'} the league"


def _with_particulars(scores: str, data: Data) -> str:
    parts = [scores]
    if data["deductions"]:
        parts.append(f"{data['deductions']:,} deducted")
    if data["sticks"]:
        parts.append(f"{counted(data['sticks'], 'stick')} left")
    if "sheet" in data:
        parts.append("from a sheet")
    elif due := sum(data["after_game"]):
        parts.append(f"the sheet's penalties take {due:,} after the game")
    if data["replaces"]:
        parts.append(f"corrects event {data['replaces']}")
    return "; ".join(parts)


def _penalty(state: State, data: Data) -> str:
    changes = [restored(change) for change in data["changes"]]
    paid, deducted = sum(change for change in changes if change > 0), -sum(changes)
    costs = []
    if paid:
        costs.append(f"pays {figure(paid)}")
    if deducted:
        costs.append(f"loses {figure(deducted)}")
    costs += [f"loses {due:,} after the game" for due in data["after_game"] if due]
    offence = data["offence"]
    if data["times"] > 1:
        offence += f" x{data['times']}"
    cost = " and ".join(costs) or "loses no points"
    return f"{_table(data)}: {offence}; {_name(state, data['player'])} {cost}"


def _fine(state: State, data: Data) -> str:
    points = figure(restored(data["points"]))
    return f"{_name(state, data['player'])} loses {points} in the standings"


def _substitution(state: State, data: Data) -> str:
    substitute, absent = _name(state, data["substitute"]), _name(state, data["player"])
    if data.get("during_play"):
        return f"Round {data['round']}: {substitute} comes in for {absent}, and is placed last"
    return f"Round {data['round']}: {substitute} plays for {absent}"


def _excuse(state: State, data: Data) -> str:
    games = f"missing round {data['round']}" if data["round"] else "the games that they miss"
    return f"{_name(state, data['player'])} is not charged for {games}"


def _disqualification(state: State, data: Data) -> str:
    outcome = "left out of the standings" if data["left_out"] else "ranked last"
    return f"{_name(state, data['player'])} is disqualified, and {outcome}"


def _undo(state: State, data: Data) -> str:
    undone = state.log[data["event"] - 1]
    corrected = undone.data.get("replaces")
    if not corrected or corrected in state.undone:
        return f"Undoes event {undone.id}"
    earlier = scores_of(state.log[corrected - 1].data)
    return f"Undoes event {undone.id}, a correction, so event {corrected} counts again: {earlier}"


def _attendance(verb: str) -> Callable[[State, Data], str]:
    return lambda state, data: f"{_name(state, data['player'])} {verb} from round {data['round']}"


_WORDS: dict[str, Callable[[State, Data], str]] = {
    "creation": _creation,
    "details": lambda _, data: f"Details: {_settings(data['details'])}",
    "amendment": lambda _, data: f"{data['name']} amended: {_settings(data['changes'])}",
    "seating": _seating,
    "withdrawal": _attendance("is withdrawn"),
    "arrival": _attendance("plays"),
    "substitution": _substitution,
    "excuse": _excuse,
    "swap": _swap,
    "cut": _cut,
    "disqualification": _disqualification,
    "strike": lambda state, data: f"{_name(state, data['player'])} is struck from the results",
    "reinstatement": lambda state, data: f"{_name(state, data['player'])} is reinstated",
    "joining": _joining,
    "game": _game,
    "result": _result,
    "deal": lambda _, data: f"{_table(data)}: deal {data['number']} of the sheet",
    "penalty": _penalty,
    "fine": _fine,
    "clock": lambda _, data: f"Round {data['round']} starts: {counted(data['minutes'], 'minute')}",
    "undo": _undo,
}
