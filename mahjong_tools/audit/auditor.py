"""Runs a record's deals through the ledger, and holds each recorded figure against it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from mahjong_core import MahjongError, Ruleset
from mahjong_core.model.seats import WINDS
from mahjong_core.play import win as play
from mahjong_core.play.flow import GameState, Played
from mahjong_core.play.payments import Amount, as_number
from mahjong_tools.audit import figures, sheets
from mahjong_tools.audit.choice import Choice
from mahjong_tools.audit.events import Figures, LogError, LoggedDeal, Record, Won
from mahjong_tools.audit.figures import Pair
from mahjong_tools.audit.findings import AuditedDeal, Difference, Game, Number
from mahjong_tools.audit.outcome import Outcome
from mahjong_tools.game.ledger import Ledger

END = "end of the game"
POINTS = "final points"


def audit_record(record: Record, choice: Choice, deals_before: int = 0) -> Game:
    """`deals_before` counts those of earlier games in the same file."""

    def under(rules: Ruleset) -> Game:
        return _Auditor(record, rules).run(deals_before)

    def differs(game: Game, what: str) -> bool:
        return any(difference.what == what for difference in game.differences)

    game = under(choice.rules_for(record))
    notes = choice.notes_on(record, game.rules)
    east = differs(game, END) and choice.other_length(record, game)
    if east and not differs(shorter := under(east), END):
        game = shorter
        notes.append("the log does not say how long the game is; it ends as an east game")
    if differs(game, POINTS) and (own := choice.lobby_uma(record, game)):
        game = under(own)
        notes.append(f"a private lobby: its result implies the uma {own.options['uma']}")
    game.notes[:0] = notes
    return game


class _Auditor:
    """The ledger keeps our own count, so that one wrong figure is one difference."""

    def __init__(self, record: Record, rules: Ruleset) -> None:
        self.record, self.rules = record, rules
        self.names = sheets.distinct_names(record.names, len(rules.seats))
        self.game = Game(rules, sheet=sheets.heading(rules, record.title, self.names))
        self.lines: list[sheets.Line] = []
        self._open_ledger()
        # How far the log's scores may be from ours, by differences that are already reported.
        self.known_gaps: set[tuple[Number, ...]] = set()
        self.last_gap: tuple[Number, ...] = (0,) * len(self.names)
        # After a result that the rules refuse, only the log can say where the game stands.
        self.is_lost = False

    def _open_ledger(self) -> None:
        self.flow = flow = self.rules.flow()
        # The ledger's number for each player: rules may change the seats between rounds.
        self.places = list(range(flow.players))
        turn = 0
        if self.record.is_one_deal and self.record.deals:
            turn = self.record.deals[0].round * flow.players
            self.places = list(flow.first_seats(self.record.deals[0].round))
        seated = [name for _, name in sorted(zip(self.places, self.names, strict=True))]
        self.ledger = Ledger(self.rules, seated)
        self.ledger.state = self.ledger.state._replace(turn=turn)

    def run(self, deals_before: int) -> Game:
        game, record = self.game, self.record
        for number, logged in enumerate(record.deals, deals_before + 1):
            try:
                outcome = Outcome(logged, self.rules, self.flow, self.names)
            except MahjongError as error:
                start = f" (the deal starts on line {logged.line})" if logged.line else ""
                game.broken = LogError(f"{error}{start}", number)
                return game
            self._audit_deal(number, logged, outcome)
        if not (record.broken or self.is_lost):
            self._report(game.deals[-1], self._finish())
        return game

    def _report(self, deal: AuditedDeal, pairs: Iterable[Pair]) -> None:
        deal.differences += [Difference(deal.number, *pair) for pair in pairs if pair[1] != pair[2]]

    def _by_player(self, amounts: Sequence[Amount]) -> list[Number]:
        return [as_number(amounts[place]) for place in self.places]

    # A deal.

    def _audit_deal(self, number: int, logged: LoggedDeal, outcome: Outcome) -> None:
        at_start = list(self._start(logged))
        before = self.ledger.state
        position = (WINDS[logged.round], logged.dealer, before.honba, before.sticks)
        deal = AuditedDeal(number, self.names, *position, outcome.wins, outcome.draw)
        self.game.deals.append(deal)
        self._report(deal, [*at_start, *outcome.pairs])
        running = self._by_player(before.scores)
        self._report(deal, self._pay_sticks(outcome, running))
        try:
            played = self.ledger.enter(outcome.line)
        except MahjongError as error:
            self._report(deal, [_refusal(outcome, error)])
            self.is_lost = True
            self.game.no_sheet = f"the rules refuse the result of deal {number}"
            return
        deal.scores = self._by_player(self.ledger.state.scores)
        sticks = before.sticks + len(outcome.sticks)
        if played and logged.wins:
            self._report(deal, self._wins(logged, outcome, played, running, before.honba, sticks))
        elif logged.ending:
            changes = [after - now for now, after in zip(running, deal.scores, strict=True)]
            recorded = logged.ending.figures
            self._report(deal, _counts(recorded, before.honba, sticks))
            self._report(deal, self._payment(recorded, running, changes))
        self._keep_line(outcome.line, logged, played)

    def _start(self, logged: LoggedDeal) -> Iterator[Pair]:
        """Checks where the deal stands in the game; or takes the log's word, where we must."""
        ledger, recorded, players = self.ledger, logged.figures, len(self.names)
        ours, turn = ledger.state, logged.round * players + logged.dealer
        if "hand number" in recorded:
            yield "hand number", recorded["hand number"], logged.dealer + 1
        if ledger.ended:
            yield END, "play goes on", ledger.ended
            self.game.no_sheet = "play goes on after the game has ended"
            ledger.ended = None
        if not (self.game.deals or self.record.is_one_deal) and self.record.final is None:
            yield from self._start_excerpt(recorded, turn)
        elif self.is_lost or turn != ours.turn % (len(WINDS) * players):
            if not self.is_lost:
                yield "deal", _position(turn, players), _position(ours.turn, players)
                self.game.no_sheet = "its deals do not follow each other"
            yield from self._take_state(recorded, turn)
        else:
            yield from _counts(recorded, ours.honba, ours.sticks)
            yield from self._scores(recorded, "scores", self._by_player(ours.scores))

    def _start_excerpt(self, recorded: Figures, turn: int) -> Iterator[Pair]:
        """An excerpt may start anywhere, but no points have come to the table or left it."""
        fresh = self.ledger.state
        yield from self._take_state(recorded, turn)
        state = self.ledger.state
        if state != fresh:
            self.game.no_sheet = "it starts in the middle of a game"
        yield (
            "sum of scores and sticks",
            sum(state.scores) + self.flow.stick * state.sticks,
            sum(fresh.scores),
        )

    def _take_state(self, recorded: Figures, turn: int) -> Iterator[Pair]:
        ours = self.ledger.state
        self.ledger.state = state = GameState(
            tuple(recorded.get("scores", ours.scores)),
            turn,
            max(0, recorded.get("counters", ours.honba)),
            max(0, recorded.get("sticks", ours.sticks)),
        )
        self.is_lost = False
        yield from _counts(recorded, state.honba, state.sticks)

    def _pay_sticks(self, outcome: Outcome, running: list[Number]) -> Iterator[Pair]:
        """The scores during a deal, which the ledger does not keep. It changes `running`."""
        recorded = {move.player: move.figures for move in outcome.table.stick_moves}
        for payer in outcome.sticks:
            changes = [-self.flow.stick if one == payer else 0 for one in range(len(running))]
            yield from self._payment(recorded.get(payer) or {}, running, changes)

    def _wins(
        self,
        logged: LoggedDeal,
        outcome: Outcome,
        played: Played,
        running: list[Number],
        counters: int,
        sticks: int,
    ) -> Iterator[Pair]:
        standing = {win.situation.seat: win for win in played.deal.wins}
        for won, derived in zip(logged.wins, outcome.wins, strict=True):
            if (win := standing.get(derived.situation["seat"])) is None:
                yield "win", f"a win by player {won.player}", "; ".join(played.notes)
                continue
            taken = {"honba": win.situation.honba, "sticks": win.situation.sticks}
            derived.situation |= {key: count for key, count in taken.items() if count}
            paid = self.flow.pay(win)
            changes = [as_number(paid[outcome.table.seat(one)]) for one in range(len(running))]
            pairs = [
                *self._value(won, win),
                *_counts(won.figures, counters, sticks),
                *self._payment(won.figures, running, changes),
            ]
            sticks -= win.situation.sticks
            whose = f" of player {won.player}" if len(logged.wins) > 1 else ""
            yield from ((what + whose, recorded, ours) for what, recorded, ours in pairs)

    def _value(self, won: Won, win: play.Win) -> Iterator[Pair]:
        if won.patterns is not None and "han" in win.value.figures:
            yield from figures.of_the_yaku(won.patterns, win, self.rules)
        elif won.patterns is not None:
            yield from figures.of_the_fan(won.patterns, win.value.total, self.rules)
        yield from figures.of_the_value(won.figures, win, self.rules)

    def _payment(
        self, recorded: Figures, running: list[Number], changes: Sequence[Number]
    ) -> Iterator[Pair]:
        """Checks one payment and the scores around it, and adds it to `running`."""
        yield from self._scores(recorded, "scores before", running)
        if "changes" in recorded and recorded["changes"] != changes:
            yield "payments", recorded["changes"], changes
            trio = zip(self.last_gap, recorded["changes"], changes, strict=True)
            self.known_gaps.add(tuple(gap + theirs - ours for gap, theirs, ours in trio))
        running[:] = [score + change for score, change in zip(running, changes, strict=True)]
        yield from self._scores(recorded, "scores after", running)

    def _scores(self, recorded: Figures, what: str, ours: list[Number]) -> Iterator[Pair]:
        """Scores that only carry an earlier difference forward are not reported again."""
        if what in recorded:
            gap = tuple(theirs - own for theirs, own in zip(recorded[what], ours, strict=True))
            if any(gap) and gap not in self.known_gaps:
                yield what, recorded[what], list(ours)
                self.known_gaps.add(gap)
            self.last_gap = gap

    def _keep_line(self, line: sheets.Line, logged: LoggedDeal, played: Played | None) -> None:
        if self.record.is_one_deal and logged.round and played and played.deal.wins:
            line = sheets.by_figures(line, {self.rules.unit: played.deal.wins[0].value.total})
        self.lines.append(line)

    # The end.

    def _finish(self) -> Iterator[Pair]:
        game, ledger, recorded = self.game, self.ledger, self.record.final
        game.is_finished = bool(ledger.ended) or self.record.is_one_deal or recorded is not None
        game.sheet["deals"] = self.lines
        if not game.is_finished:
            game.final = self._by_player(ledger.state.scores)
            game.notes.append("an excerpt: the game is not over where the log ends")
            return
        if not ledger.ended:
            game.sheet["over"] = True
        if self.record.is_one_deal:
            game.final = self._by_player(ledger.state.scores)
            return
        if not ledger.ended:
            next_deal = _position(ledger.state.turn, len(self.names))
            yield END, "the game is over", f"play goes on with {next_deal}"
        placings = self.flow.placings(ledger.state.scores, (), ledger.state.sticks)
        game.final = [as_number(one.score) for one in placings]
        game.points = [float(one.points) for one in placings]
        if scores := (recorded or {}).get("final scores"):
            game.final += [0] * (len(scores) - len(game.final))  # mjai may list an empty seat
            yield "final scores", scores, game.final
        if points := (recorded or {}).get(POINTS):
            yield POINTS, points, game.points


def _counts(recorded: Mapping[str, int], counters: int, sticks: int) -> Iterator[Pair]:
    for what, ours in (("counters", counters), ("sticks", sticks)):
        yield what, recorded.get(what, ours), ours


def _position(turn: int, players: int) -> str:
    """As `S2`."""
    round_, passed = divmod(turn, players)
    return f"{WINDS[round_ % len(WINDS)]}{passed + 1}"


def _refusal(outcome: Outcome, error: MahjongError) -> Pair:
    """Why the ledger refused a deal, in the scorer's words if a hand is the cause."""
    for win in outcome.wins:
        with suppress(MahjongError):
            if reason := win.result.reason:
                return "win", f"a win by player {win.player} with {win.hand}", reason
    return "result", outcome.draw or "a win", str(error)
