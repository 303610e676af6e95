"""Other scorers, asked the same questions. Each peer has `prepare`, `score` and `answer`.

`prepare` builds the peer's own inputs, `score` is the bare call that a benchmark times, and
`answer` puts what came back in the form of `ours`.
"""

import re

from dealing import SEATS


def _tiles(text):
    """(kind, is red) for each tile."""
    return [
        (9 * "mpsz".index(suit) + (int(digit) or 5) - 1, digit == "0")
        for digits, suit in re.findall(r"(\d+)([mpsz])", text)
        for digit in digits
    ]


def _parts(case):
    words = case["hand"].split()
    melds = [(_tiles(word), word[0] == "(") for word in words if word[0] in "(["]
    concealed = [tile for word in words if word[0].isdigit() for tile in _tiles(word)]
    flowers = sum(len(word) - 1 for word in words if word.endswith("f"))
    return melds, concealed, _tiles(words[-1])[0], flowers


def _numbered(case):
    """The same as numbers up to 135, where the first copy of a five is the red one."""
    used = set()

    def number(tiles):
        for kind, red in tiles:
            copies = [0] if red else [1, 2, 3] if kind in (4, 13, 22) else [0, 1, 2, 3]
            used.add(piece := next(4 * kind + n for n in copies if 4 * kind + n not in used))
            yield piece

    melds, concealed, winning, _ = _parts(case)
    return (
        [(sorted(number(tiles)), exposed) for tiles, exposed in melds],
        list(number(concealed)),
        next(number([winning])),
        *(list(number(_tiles(case.get(key, "")))) for key in ("dora", "ura")),
    )


def riichi_answer(result):
    """Fu is left out from a yakuman on, where it decides nothing and scorers differ."""
    han, fu = result.figures["han"], result.figures["fu"]
    return (result.total, han, fu if han < 13 else None) if result.win else None


class PyMahjongGB:
    name = "PyMahjongGB"
    CODES = tuple(
        suit + rank
        for suit, ranks in (*((s, "123456789") for s in "WBT"), ("F", "1234"), ("J", "321"))
        for rank in ranks
    )

    def __init__(self):
        from MahjongGB import MahjongFanCalculator

        self.score = MahjongFanCalculator

    def prepare(self, case):
        melds, concealed, (winning, _), flowers = _parts(case)
        flags, codes = set(case.get("flags", ())), self.CODES
        packs = tuple(
            ("GANG" if len(t) == 4 else "PENG" if t[0] == t[1] else "CHI", codes[t[1][0]], int(up))
            for t, up in melds
        )
        shown = sum(kind == winning for tiles, _ in melds for kind, _ in tiles)
        return (
            packs,
            tuple(codes[kind] for kind, _ in concealed),
            codes[winning],
            flowers,
            case["self_draw"],
            "last-of-kind" in flags or shown == 3,
            bool(flags & {"replacement", "robbing-kong"}),
            "last-tile" in flags,
            SEATS.index(case["seat"]),
            SEATS.index(case["round"]),
        )

    def answer(self, fans):
        return sum(points for points, _ in fans)

    def ours(self, result):
        return result.total


class Mahjong:
    name = "mahjong"
    ours = staticmethod(riichi_answer)

    def __init__(self):
        from mahjong.hand_calculating.hand import HandCalculator

        self.score = HandCalculator.estimate_hand_value

    def prepare(self, case):
        from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
        from mahjong.hand_calculating.scores import ScoresCalculator
        from mahjong.meld import Meld

        melds, concealed, winning, dora, ura = _numbered(case)
        flags, drawn = set(case.get("flags", ())), case["self_draw"]
        config = HandConfig(
            is_tsumo=drawn,
            is_riichi="riichi" in flags,
            is_daburu_riichi="double-riichi" in flags,
            is_ippatsu="ippatsu" in flags,
            is_rinshan="replacement" in flags,
            is_chankan="robbing-kong" in flags,
            is_haitei=drawn and "last-tile" in flags,
            is_houtei=not drawn and "last-tile" in flags,
            player_wind=27 + SEATS.index(case["seat"]),
            round_wind=27 + SEATS.index(case["round"]),
            options=OptionalRules(
                has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False
            ),
        )
        kinds = {"kong": Meld.KAN, "pung": Meld.PON, "chow": Meld.CHI}
        declared = [Meld(kinds[_kind(tiles)], tiles, opened=up) for tiles, up in melds]
        tiles = sorted([*concealed, winning, *(tile for meld, _ in melds for tile in meld)])
        return tiles, winning, declared, dora, config, ScoresCalculator, ura

    def answer(self, result):
        if result.error:
            return None
        total = result.cost["main"] + 2 * result.cost["additional"]
        return total, result.han, result.fu if result.han < 13 else None


class RiichiEnv:
    name = "riichienv"
    evaluator = "HandEvaluator"
    players = 4

    def __init__(self):
        from riichienv import _riichienv as native

        self.native = native
        self.hand_evaluator = getattr(native, self.evaluator)
        self.score = self.hand_evaluator.calc

    def prepare(self, case):
        native = self.native
        melds, concealed, winning, dora, ura = _numbered(case)
        flags, drawn = set(case.get("flags", ())), case["self_draw"]
        kinds = {"chow": "Chi", "pung": "Pon", "kong": "Daiminkan"}
        declared = [
            native.Meld(getattr(native.MeldType, kinds[_kind(tiles)] if up else "Ankan"), tiles, up)
            for tiles, up in melds
        ]
        winds = [native.Wind.East, native.Wind.South, native.Wind.West, native.Wind.North]
        conditions = native.Conditions(
            tsumo=drawn,
            riichi="riichi" in flags,
            double_riichi="double-riichi" in flags,
            ippatsu="ippatsu" in flags,
            haitei=drawn and "last-tile" in flags,
            houtei=not drawn and "last-tile" in flags,
            rinshan="replacement" in flags,
            chankan="robbing-kong" in flags,
            player_wind=winds[SEATS.index(case["seat"])],
            round_wind=winds[SEATS.index(case["round"])],
            kita_count=case.get("kita", 0),
            is_sanma=self.players == 3,
            num_players=self.players,
        )
        return self.hand_evaluator(sorted(concealed), declared), winning, dora, ura, conditions

    # It doubles four yakuman that Tenhou does not, so a yakuman is compared as just that.
    # So is a counted one, which it may prefer to a true yakuman that pays the same.
    def answer(self, result):
        if not result.is_win:
            return None
        if result.yakuman or result.han >= 13:
            return "yakuman"
        first_loser = result.tsumo_agari_oya or result.tsumo_agari_ko
        drawn = first_loser + (self.players - 2) * result.tsumo_agari_ko
        return result.ron_agari or drawn

    def ours(self, result):
        if not result.win:
            return None
        limit = result.to_dict()["limit"] or ""
        return "yakuman" if "yakuman" in limit else result.total


class RiichiEnvSanma(RiichiEnv):
    name = "riichienv 3p"
    evaluator = "HandEvaluator3P"
    players = 3


def _kind(pieces):
    return "kong" if len(pieces) == 4 else "pung" if pieces[0] // 4 == pieces[1] // 4 else "chow"
