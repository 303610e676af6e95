# The words of a claim, other than the names that rule files give to their patterns.
# Case, spacing, kana and Chinese script are folded before a word is looked up: one form will do.

# Both in what is typed and in every name, the first is read as the second.
spellings:
  胡: 和
  pong: pung
  triplet: pung
  sequence: chow
  quad: kong
  small: little
  great: big
  prevailing: prevalent

numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
  thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
tens: {twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
times-before: {"no": 0, 无: 0, double: 2, daburu: 2, dabu: 2, ダブル: 2, ダブ: 2, 双: 2, 连: 2,
  triple: 3, トリプル: 3}
times-after: {なし: 0, twice: 2}

# A word stands for the first of these units that the ruleset counts in.
units:
  - {words: [fan, faan, han, 番, 翻, ハン, ファン], units: [fan, faan, han, doubles, tai]}
  - {words: [tai, 台, 臺], units: [tai]}
  - {words: [fu, minipoints, 符, フ], units: [fu]}
  - {words: [double, doubles], units: [doubles]}
  - {words: [point, points, pt, pts, 点, 分], units: [points]}
  - {words: [honba, counter, counters, 本场, 本], units: [honba]}
  - {words: [stick, sticks, riichi stick, riichi sticks, 供托], units: [sticks]}

marks:
  comma: [and, with, total, in total, altogether, so, 共, 共计, 合计, 总计, 总共, 一共, 计, は, で, と,
    from dealer, from the dealer, from others, from the others]
  plus: [plus, 加, プラス]
  including: [including, incl, 含, 包括]
  equals: [is, makes, worth, for, equals]
  each: [all, each, from each, from everyone, apiece, オール, ooru, oru, 每家, 每人, 各]
  dealer: [dealer, oya, 親]

fillers: [a, an, the, hand, only, nomi, times, ron, hu, win, mahjong, 个, 张, 朵, 只, 次, 倍, 枚, 和, 和了,
  食和, ロン, の, のみ, です, nothing, no tai, no fan, 没台, 沒台, 无台, 没番]

# Other names for the limits of the points table.
limits:
  mangan: [満貫, 満, マンガン, kiriage mangan, 切り上げ満貫]
  haneman: [跳満, ハネマン, ハネ満, 跳, ハネ, ッパネ]
  baiman: [倍満, バイマン]
  sanbaiman: [三倍満, 3倍満, サンバイマン]
  yakuman: [役満, ヤクマン, kazoe, kazoe yakuman, counted yakuman, 数え役満, 累计役满]
  limit: [limit hand, full limit, 爆棚, 満糊, 満貫]
half-limit: [half limit, half a limit]

# The rest go by a pattern's idea, which is the same in every ruleset that has it.

# The call that declares a win is the name of a pattern too.
calls:
  self-draw:
    words: [tsumo, zumo, ツモ, ヅモ, 自摸, zimo, self draw, self drawn, self pick]
    ideas: [self-drawn, fully-concealed]
  win: {words: [mahjong, 和], ideas: [mahjong]}

# Words for any of several patterns. The hand decides which is meant.
any-of:
  - {words: [yakuhai, fanpai, value honours, 役牌, 翻牌, 番子, ヤクハイ, ファンパイ],
     ideas: [dragon-pung, seat-wind, round-wind]}
  - {words: [dora, ドラ, 宝牌], ideas: [dora, red-fives, ura-dora, set-aside]}
  - {words: [dragon, pung of dragons, kong of dragons, dragon kong, 三元牌], ideas: [dragon-pung]}
  - {words: [own wind, player wind, pung of own wind], ideas: [seat-wind]}
  - {words: [table wind, wind of the round, pung of prevailing wind], ideas: [round-wind]}
  - {words: [last tile, 海底], ideas: [last-tile-draw, last-tile-claim]}
  - {words: [正花], ideas: [own-flower, own-season]}
  - {words: [一台花, bouquet], ideas: [all-flowers, all-seasons]}
  # Only where the ruleset does not score every bonus tile.
  - {words: [flower, season, 花], ideas: [bonus-tiles], else: [own-flower, own-season]}

# A pung of honours, named by its tile. Each word may stand in any of the forms.
pungs:
  forms: ["{}", "{} pung", "{} kong", "{} set", "pung of {}", "kong of {}", "{}刻"]
  dragons:
    ideas: [dragon-pung]
    tiles:
      5z: [white dragon, haku, 白, 白板, ハク]
      6z: [green dragon, hatsu, 發, 發財, ハツ]
      7z: [red dragon, chun, 中, 紅中, チュン]
  winds:
    ideas: [seat-wind, round-wind, pung-of-terminals-or-honors]
    tiles:
      1z: [east, east wind, ton, 東, 東風, トン]
      2z: [south, south wind, nan, 南, 南風, ナン]
      3z: [west, west wind, shaa, 西, 西風, シャー]
      4z: [north, north wind, pei, 北, 北風, ペー]

# A ruleset that lacks the first idea covers it with the second.
covered-by: {last-tile-claim: last-tile-draw}

# Where the ruleset pays nothing for it, a chicken hand is a claim of no pattern at all.
chicken-hand: [chicken hand, chicken, gai wu, 雞糊, plain win, 屁胡, 素番, 素胡]
# The same, under rules that have no pattern for all chows, which these words name elsewhere.
plain-win: [平胡, ping hu]
