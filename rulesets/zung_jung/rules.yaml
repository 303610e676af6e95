title: Zung Jung
about: Alan Kwan's scoring system, version 3.3. Patterns add up, one from each series.
unit: points
units: {points: {}}

options:
  minimum: {default: 0, max: 320, about: Points needed to win. 5 bars a chicken hand.}
  payoff:
    default: formal
    choices: [formal, uniform]
    about: The responsible player pays most of a hand above 25 points; or all three always pay alike.
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
unconfirmed: [rounds]

minimum: {option: minimum}
# A sum of patterns stops here. A hand of the tier `limit` keeps its own value.
cap: 320

shapes:
  standard: {}
  thirteen-orphans: {}
  seven-pairs: {settings: {distinct: false}}

flags:
  nobody-responsible:
    about: The winner's own last discard was the winning kind, so all three pay alike.
    needs: [discard]
    for-payments: true

# A pattern listed at 320 points or more counts alone.
tiers: [{id: chicken}, {id: ordinary}, {id: limit, single: true}]

# The headings are the rule book's categories.
patterns:
  # 1. Trivial patterns
  all-chows:
    number: "1.1"
    name: All Sequences
    names: {zh: 平和}
    aliases: [All Chows, Ping He]
    value: 5
    when: all-chows
    about: Four chows, with any pair and any wait.
  concealed-hand:
    number: "1.2"
    name: Concealed Hand
    names: {zh: 門前清}
    aliases: [Concealed, 門清]
    value: 5
    when: concealed-hand
    about: Four sets and a pair, with no meld. The winning tile may be claimed.
  all-simples:
    number: "1.3"
    name: No Terminals
    names: {zh: 斷么九}
    aliases: [All Simples, 斷么, 斷幺九]
    value: 5
    when: all-simples
    about: Only tiles from 2 to 8.

  # 2. One-suit patterns
  half-flush:
    number: "2.1.1"
    name: Mixed One-Suit
    names: {zh: 混一色}
    aliases: [Half Flush]
    value: 40
    when: half-flush
    about: One suit together with honours.
  full-flush:
    number: "2.1.2"
    name: Pure One-Suit
    names: {zh: 清一色}
    aliases: [Full Flush]
    value: 80
    when: full-flush
    about: One suit, with no honours.
  nine-gates:
    number: "2.2"
    name: Nine Gates
    names: {zh: 九蓮寶燈}
    aliases: [九子連環]
    value: 480
    when: nine-gates
    tier: limit
    about: A concealed 1112345678999 of one suit, which waits on all nine of its tiles.

  # 3. Honour tiles
  value-honour:
    number: "3.1"
    name: Value Honor
    names: {zh: 番牌}
    aliases: [Value Honour, Dragon Pung, Seat Wind, Own Wind, 門風]
    value: 10
    when: {each: {kind: pung, tiles: dragons seat-wind}}
    idea: dragon-pung
    about: Each pung of dragons or of the player's own wind. The round's wind earns nothing.
  little-three-dragons:
    number: "3.2.1"
    name: Small Three Dragons
    names: {zh: 小三元}
    aliases: [Little Three Dragons, Small Dragons]
    value: 40
    when: little-three-dragons
    called-with: {value-honour: 2}
    about: Pungs of two dragons and a pair of the third.
  big-three-dragons:
    number: "3.2.2"
    name: Big Three Dragons
    names: {zh: 大三元}
    aliases: [Big Dragons]
    value: 130
    when: big-three-dragons
    called-with: {value-honour: 3}
    about: Pungs of all three dragons.
  little-three-winds:
    number: "3.3.1"
    name: Small Three Winds
    names: {zh: 小三風}
    aliases: [Little Three Winds]
    value: 30
    when: little-three-winds
    about: Pungs of two winds and a pair of a third.
  big-three-winds:
    number: "3.3.2"
    name: Big Three Winds
    names: {zh: 大三風}
    aliases: [Three Wind Pungs, 三風刻]
    value: 120
    when: three-wind-pungs
    about: Pungs of three winds.
  little-four-winds:
    number: "3.3.3"
    name: Small Four Winds
    names: {zh: 小四喜}
    aliases: [Little Four Winds]
    value: 320
    when: little-four-winds
    tier: limit
    about: Pungs of three winds and a pair of the fourth.
  big-four-winds:
    number: "3.3.4"
    name: Big Four Winds
    names: {zh: 大四喜}
    value: 400
    when: big-four-winds
    tier: limit
    about: Pungs of all four winds.
  all-honours:
    number: "3.4"
    name: All Honors
    names: {zh: 字一色}
    aliases: [All Honours]
    value: 320
    when: all-honours
    tier: limit
    about: Only winds and dragons.

  # 4. Triplets and kongs
  all-pungs:
    number: "4.1"
    name: All Triplets
    names: {zh: 對對和}
    aliases: [All Pungs, 碰碰和]
    value: 30
    when: all-pungs
    about: Four pungs and a pair.
  two-concealed-pungs:
    number: "4.2.1"
    name: Two Concealed Triplets
    names: {zh: 二暗刻}
    aliases: [Two Concealed Pungs, 雙暗刻]
    value: 5
    when: two-concealed-pungs
    about: Two pungs made without a claimed tile.
  three-concealed-pungs:
    number: "4.2.2"
    name: Three Concealed Triplets
    names: {zh: 三暗刻}
    aliases: [Three Concealed Pungs]
    value: 30
    when: three-concealed-pungs
    about: Three pungs made without a claimed tile.
  four-concealed-pungs:
    number: "4.2.3"
    name: Four Concealed Triplets
    names: {zh: 四暗刻}
    aliases: [Four Concealed Pungs]
    value: 125
    when: four-concealed-pungs
    called-with: {all-pungs: 1, concealed-hand: 1}
    about: Four pungs made without a claimed tile.
  one-kong:
    number: "4.3.1"
    name: One Kong
    names: {zh: 一槓}
    aliases: [Kong, Melded Kong, Concealed Kong]
    value: 5
    when: one-kong
    about: A kong, exposed or concealed.
  two-kongs:
    number: "4.3.2"
    name: Two Kong
    names: {zh: 二槓}
    aliases: [Two Kongs, 兩槓]
    value: 20
    when: two-kongs
    about: Two kongs, exposed or concealed.
  three-kongs:
    number: "4.3.3"
    name: Three Kong
    names: {zh: 三槓}
    aliases: [Three Kongs]
    value: 120
    when: three-kongs
    about: Three kongs, exposed or concealed.
  four-kongs:
    number: "4.3.4"
    name: Four Kong
    names: {zh: 四槓}
    aliases: [Four Kongs]
    value: 480
    when: four-kongs
    tier: limit
    about: Four kongs, exposed or concealed.

  # 5. Identical sets
  pure-double-chow:
    number: "5.1.1"
    name: Two Identical Sequences
    names: {zh: 一般高}
    aliases: [Pure Double Chow]
    value: 10
    when: pure-double-chow
    about: The same chow twice in one suit.
  twice-double-chow:
    number: "5.1.2"
    name: Two Identical Sequences Twice
    names: {zh: 兩般高}
    aliases: [Twice Pure Double Chow, 二般高]
    value: 60
    when: twice-double-chow
    about: Two couples of identical chows.
  pure-triple-chow:
    number: "5.1.3"
    name: Three Identical Sequences
    names: {zh: 一色三同順}
    aliases: [Pure Triple Chow]
    value: 120
    when: pure-triple-chow
    about: The same chow three times in one suit.
  quadruple-chow:
    number: "5.1.4"
    name: Four Identical Sequences
    names: {zh: 一色四同順}
    aliases: [Quadruple Chow]
    value: 480
    when: quadruple-chow
    tier: limit
    about: The same chow four times in one suit.

  # 6. Similar sets
  mixed-triple-chow:
    number: "6.1"
    name: Three Similar Sequences
    names: {zh: 三色同順}
    aliases: [Mixed Triple Chow]
    value: 35
    when: mixed-triple-chow
    about: The same chow in each suit.
  little-triple-pung:
    number: "6.2.1"
    name: Small Three Similar Triplets
    names: {zh: 三色小同刻}
    aliases: [Little Triple Pung]
    value: 30
    when: little-triple-pung
    about: Pungs of one number in two suits, and its pair in the third.
  triple-pung:
    number: "6.2.2"
    name: Three Similar Triplets
    names: {zh: 三色同刻}
    aliases: [Triple Pung]
    value: 120
    when: triple-pung
    about: Pungs of one number in each suit.

  # 7. Consecutive sets
  pure-straight:
    number: "7.1"
    name: Nine-Tile Straight
    names: {zh: 一氣通貫}
    aliases: [Pure Straight, Straight, 一條龍]
    value: 40
    when: pure-straight
    about: The chows 123, 456 and 789 of one suit.
  pure-shifted-pungs:
    number: "7.2.1"
    name: Three Consecutive Triplets
    names: {zh: 三連刻}
    aliases: [Pure Shifted Pungs]
    value: 100
    when: pure-shifted-pungs
    about: Pungs of three numbers in a row, in one suit.
  four-pure-shifted-pungs:
    number: "7.2.2"
    name: Four Consecutive Triplets
    names: {zh: 四連刻}
    aliases: [Four Pure Shifted Pungs]
    value: 200
    when: four-pure-shifted-pungs
    called-with: {all-pungs: 1}
    about: Pungs of four numbers in a row, in one suit.

  # 8. Terminals
  outside-hand:
    number: "8.1.1"
    name: Mixed Lesser Terminals
    names: {zh: 混全帶么}
    aliases: [Outside Hand, 混全帶幺]
    value: 40
    when: outside-hand
    about: A 1, a 9 or an honour in every set and in the pair.
  pure-outside-hand:
    number: "8.1.2"
    name: Pure Lesser Terminals
    names: {zh: 純全帶么}
    aliases: [Pure Outside Hand, 純全帶幺]
    value: 50
    when: pure-outside-hand
    about: A 1 or a 9 in every set and in the pair.
  mixed-terminals:
    number: "8.1.3"
    name: Mixed Greater Terminals
    names: {zh: 混么九}
    aliases: [All Terminals and Honours, 混幺九]
    value: 100
    when: all-majors
    called-with: {all-pungs: 1}
    about: Only ones, nines and honours, as pungs or as seven pairs.
  all-terminals:
    number: "8.1.4"
    name: Pure Greater Terminals
    names: {zh: 清么九}
    aliases: [All Terminals, 清幺九]
    value: 400
    when: all-terminals
    tier: limit
    about: Only ones and nines.

  # 9. Incidental bonuses
  last-tile-draw:
    number: "9.1.1"
    name: Final Draw
    names: {zh: 海底撈月}
    aliases: [Last Tile Draw]
    value: 10
    when: last-tile-draw
    about: Won by drawing the wall's last tile.
  last-tile-claim:
    number: "9.1.2"
    name: Final Discard
    names: {zh: 河底撈魚}
    aliases: [Last Tile Claim, Last Discard]
    value: 10
    when: last-tile-claim
    about: Won on the discard after the wall's last tile.
  kong-replacement:
    number: "9.2"
    name: Win on Kong
    names: {zh: 嶺上開花}
    aliases: [Kong Replacement, 槓上開花]
    value: 10
    when: replacement-tile
    about: Won on the tile drawn after a kong.
  robbing-kong:
    number: "9.3"
    name: Robbing a Kong
    names: {zh: 搶槓}
    aliases: [Robbing the Kong]
    value: 10
    when: robbing-kong
    about: Won on the tile that another player adds to a melded pung.
  heavenly-hand:
    number: "9.4.1"
    name: Blessing of Heaven
    names: {zh: 天和}
    aliases: [Heavenly Hand]
    value: 155
    when: [heavenly-hand, nothing-declared]
    idea: heavenly-hand
    about: East wins with the tiles as dealt, before any kong.
  earthly-hand:
    number: "9.4.2"
    name: Blessing of Earth
    names: {zh: 地和}
    aliases: [Earthly Hand]
    value: 155
    when: [earthly-hand, nothing-declared]
    idea: earthly-hand
    about: Won with the tiles as dealt, on East's first discard.

  # 10. Irregular hands
  thirteen-orphans:
    number: "10.1"
    name: Thirteen Terminals
    names: {zh: 十三么九}
    aliases: [Thirteen Orphans, 十三么, 十三幺]
    value: 160
    when: thirteen-orphans
    about: One of every terminal and honour, and a second of one of them.
  seven-pairs:
    number: "10.2"
    name: Seven Pairs
    names: {zh: 七對子}
    aliases: [七對]
    value: 30
    when: seven-pairs
    about: Seven pairs. Four alike, if no kong, may be two of them.

  chicken-hand:
    name: Chicken Hand
    names: {zh: 雞和}
    value: 1
    when: always
    tier: chicken
    about: A winning hand with no pattern.

# Of a series, only the highest pattern counts. Different series add, even where one implies another.
edges:
  - {source: full-flush, target: half-flush, why: &series only the highest of a series counts}
  - {source: big-three-dragons, target: little-three-dragons, why: *series}
  - {source: big-three-winds, target: little-three-winds, why: *series}
  - {source: little-four-winds, target: [big-three-winds, little-three-winds], kind: implies}
  - {source: big-four-winds, target: big-three-winds, kind: implies}
  - {source: big-four-winds, target: [little-four-winds, little-three-winds], why: *series}
  - {source: three-concealed-pungs, target: two-concealed-pungs, kind: implies}
  - {source: four-concealed-pungs, target: three-concealed-pungs, kind: implies}
  - {source: two-kongs, target: one-kong, kind: implies}
  - {source: three-kongs, target: two-kongs, kind: implies}
  - {source: four-kongs, target: three-kongs, kind: implies}
  - {source: [twice-double-chow, pure-triple-chow], target: pure-double-chow, kind: implies}
  - {source: pure-triple-chow, target: twice-double-chow, why: *series}
  - {source: quadruple-chow, target: [pure-triple-chow, twice-double-chow], kind: implies}
  - {source: triple-pung, target: little-triple-pung, why: *series}
  - {source: four-pure-shifted-pungs, target: pure-shifted-pungs, kind: implies}
  - {source: pure-outside-hand, target: outside-hand, kind: implies}
  - {source: mixed-terminals, target: outside-hand, kind: implies, shapes: standard}
  - {source: mixed-terminals, target: pure-outside-hand, why: *series}
  - {source: all-terminals, target: mixed-terminals, kind: implies}
  - {source: all-terminals, target: pure-outside-hand, kind: implies, shapes: standard}

  # The irregular hands
  - {source: [thirteen-orphans, seven-pairs], target: concealed-hand, why: it is only for four sets and a pair}
  - {source: thirteen-orphans, target: mixed-terminals, kind: implies}
