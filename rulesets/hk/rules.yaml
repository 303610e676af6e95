title: Hong Kong Old Style
about: The common Hong Kong list. No single standard exists, so most choices are options.
compared: 4
unit: faan
units: {faan: {}}
uses: [liability]

options:
  minimum: {default: 3, max: 100, up-to: cap, about: Faan needed to win.}
  flowers-outside-minimum:
    default: false
    about: The faan for flowers and seasons, and for having none, do not count towards the minimum.
  cap: {default: 13, min: 1, max: 100, about: The most faan that a hand can count.}
  table:
    default: half-spicy
    table: true
    about: The points for 0, 1, 2... faan. Past its end, the last entry holds.
  table-scale:
    default: 1
    min: 1
    max: 1000
    about: The winner's take on a discard is the table's points times this.
  stake:
    default: "1.00"
    # Above zero, with up to three decimals.
    form: '[1-9][0-9]{0,5}(\.[0-9]{1,3})?|0?\.([1-9][0-9]{0,2}|0[1-9][0-9]?|00[1-9])'
    about: The money that a point is worth, such as 0.25, with up to three decimals. Every payment is multiplied by it.
  discarder-pays:
    default: all
    choices: [all, half, equal]
    about: All of the take; half, and the others a quarter; or a quarter like the others.
  robbed-kong:
    default: discard
    choices: [discard, self-draw]
    about: Paid as a discard; or the robbed player pays all three shares of a self-draw.
  liability:
    default: always
    choices: [always, self-draw]
    about: The wins for which a liable player pays everything.
  several-claims:
    default: nearest
    choices: [nearest, all-win]
    about: Who wins when several claim one discard.
  east-doubles: {default: false, about: Every payment to or from East doubles.}
  seven-pairs: {default: false, about: Seven different pairs win.}
  flowers: {default: true, about: The set has flowers and seasons.}
  nine-gates-wait:
    default: nine-sided
    choices: [nine-sided, any, any-if-self-drawn]
    about: The wait that Nine Gates needs.
  concealed-pungs-claimed-pair: {default: true, about: Four Concealed Pungs may claim its pair.}
  concealed-pungs-with-kongs: {default: true, about: Four Concealed Pungs may hold concealed kongs.}
  concealed-hand-with-kongs: {default: false, about: A Concealed Hand may hold concealed kongs.}
  one-chow: {default: false, about: A winning hand may have at most one chow; Nine Gates is exempt.}
  kong-upon-kong: {default: false, about: A win after two kongs in a row is worth 8 faan.}
  flower-wins: {default: false, about: Seven or eight bonus tiles win at once.}
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
  dealer-repeats-on-draw: {default: false, about: The dealer stays after a drawn deal.}
unconfirmed: [minimum, flowers-outside-minimum, cap, concealed-hand-with-kongs]

tables:
  half-spicy: [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]
  full-spicy: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192]
  banded: [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64]

shapes: {standard: {}, thirteen-orphans: {}, seven-pairs: {if: seven-pairs}}

flags:
  kong-upon-kong:
    about: Won on the replacement tile of the second of two kongs in a row.
    needs: [self-draw, two-kongs]

detectors:
  nine-gates-as-played:
    option: nine-gates-wait
    cases:
      nine-sided: nine-gates
      any: nine-gates-any-wait
      any-if-self-drawn: {any: [nine-gates, [nine-gates-any-wait, self-drawn]]}

bars:
  chows:
    if: one-chow
    when: {groups: {kind: chow, min: 2}, not: nine-gates-as-played}
    reason: more than one chow

# A limit hand replaces the ordinary count, unless that is higher.
tiers:
  - id: ordinary
  - {id: flowers, competes: true, single: true}
  - {id: limit, competes: true, single: true}

patterns:
  # The hand
  all-chows:
    name: All Chows
    names: {zh: 平糊}
    value: 1
    when: all-chows
    aliases: [Common Hand, All Sequences, Ping Woo, Ping Wu]
    about: Four chows, with any pair and any wait.
  all-pungs:
    name: All Pungs
    names: {zh: 對對糊}
    aliases: [All in Triplets, Dui Dui Wu, 碰碰糊, 對對]
    value: 3
    when: all-pungs
    about: Four pungs or kongs, and a pair.
  concealed-pungs:
    name: Four Concealed Pungs
    names: {zh: 坎坎糊}
    value: 8
    when:
      - four-concealed-pungs
      - {option: concealed-pungs-claimed-pair, cases: {true: always, false: self-drawn}}
      - {option: concealed-pungs-with-kongs, cases: {true: always, false: nothing-declared}}
    idea: four-concealed-pungs
    aliases: [Hidden Treasure, Self Triplets, All Concealed Pungs, 刻刻糊, 四暗刻]
    unconfirmed: true
    about: Four pungs, none made with a claimed tile. Options decide on kongs and a claimed pair.
  seven-pairs:
    name: Seven Pairs
    names: {zh: 七對子}
    aliases: [七對]
    value: 4
    when: seven-pairs
    if: seven-pairs
    about: Seven different pairs.
  half-flush:
    name: Half Flush
    names: {zh: 混一色}
    value: 3
    when: half-flush
    aliases: [Mixed One Suit, Semi-Pure, Semi-Pure Hand, Clean Hand]
    about: One suit together with honours.
  full-flush:
    name: Full Flush
    names: {zh: 清一色}
    value: 7
    when: full-flush
    aliases: [Pure Hand, All One Suit, Pure One Suit, Pure]
    about: One suit, with no honours.
  mixed-terminals:
    name: Mixed Terminals
    names: {zh: 花幺九}
    aliases: [Mixed Orphans, 花幺, 混幺九]
    value: 1
    when: all-majors
    about: Only terminals and honours.
  dragon-pung:
    name: Dragon Pung
    names: {zh: 三元牌}
    value: 1
    when: dragon-pung
    about: Each pung or kong of dragons.
  seat-wind:
    name: Seat Wind
    names: {zh: 門風}
    aliases: [自風]
    value: 1
    when: seat-wind
    about: A pung or kong of the player's own wind.
  round-wind:
    name: Round Wind
    names: {zh: 圈風}
    value: 1
    when: round-wind
    aliases: [Prevailing Wind, Prevalent Wind, 場風]
    about: A pung or kong of the round's wind.
  little-three-dragons:
    called-with: {dragon-pung: 2}
    name: Little Three Dragons
    names: {zh: 小三元}
    aliases: [Small Dragons]
    value: 3
    when: little-three-dragons
    about: Pungs of two dragons and a pair of the third.
  big-three-dragons:
    called-with: {dragon-pung: 3}
    name: Big Three Dragons
    names: {zh: 大三元}
    value: 5
    when: big-three-dragons
    aliases: [Three Great Sages, Great Dragons]
    about: Pungs or kongs of all three dragons.
  little-four-winds:
    name: Little Four Winds
    names: {zh: 小四喜}
    aliases: [Small Winds]
    value: 6
    when: little-four-winds
    unconfirmed: true
    about: Pungs of three winds and a pair of the fourth.
  concealed-hand:
    name: Concealed Hand
    names: {zh: 門前清}
    aliases: [Fully Concealed, Fully Concealed Hand, Concealed, 門清]
    value: 1
    when: {option: concealed-hand-with-kongs, cases: {true: closed, false: nothing-declared}}
    idea: concealed-hand
    unconfirmed: true
    about: No meld and, unless an option allows it, no concealed kong. The winning tile may be claimed.

  # Bonus tiles
  no-flowers:
    name: No Flowers
    names: {zh: 無花}
    aliases: [No Flowers or Seasons, No Bonus Tiles, 冇花]
    value: 1
    when: no-bonus-tiles
    bonus: {option: flowers-outside-minimum}
    if: flowers
    about: No flower and no season.
  own-flower:
    name: Own Flower
    names: {zh: 正花}
    aliases: [Seat Flower]
    value: 1
    when: own-flower
    bonus: {option: flowers-outside-minimum}
    if: flowers
    about: The flower of the player's seat.
  own-season:
    name: Own Season
    names: {zh: 正季}
    aliases: [Seat Season]
    value: 1
    when: own-season
    bonus: {option: flowers-outside-minimum}
    if: flowers
    about: The season of the player's seat.
  all-flowers:
    name: All Flowers
    names: {zh: 一台花}
    value: 2
    when: all-flowers
    bonus: {option: flowers-outside-minimum}
    if: flowers
    about: All four flowers.
  all-seasons:
    name: All Seasons
    names: {zh: 一台季}
    value: 2
    when: all-seasons
    bonus: {option: flowers-outside-minimum}
    if: flowers
    about: All four seasons.
  seven-flowers:
    name: Seven Flowers
    names: {zh: 花糊}
    value: 3
    when: {bonus: flowers seasons, at-least: 7}
    tier: flowers
    everyone: true
    if: flowers and flower-wins
    about: Seven bonus tiles win at once, paid as a self-draw.
  eight-flowers:
    name: Eight Flowers
    names: {zh: 大花糊}
    value: 8
    when: {bonus: flowers seasons}
    tier: flowers
    everyone: true
    if: flowers and flower-wins
    about: All eight bonus tiles win at once, paid as a self-draw.

  # Circumstances, which add to limit hands too
  self-draw:
    name: Self-Draw
    names: {zh: 自摸}
    aliases: [Self-Pick, Win from Wall, Win from the Wall]
    value: 1
    when: self-drawn
    tier: any
    about: The winning tile came from the wall.
  last-tile:
    name: Last Tile
    names: {zh: 海底撈月}
    aliases: [Win by Last Catch, Last Catch, Last Discard, Last Tile Claim, 河底撈魚]
    value: 1
    when: {flag: last-tile}
    tier: any
    idea: last-tile-draw
    about: Won on the wall's last tile, or on the discard after it.
  robbing-kong:
    name: Robbing the Kong
    names: {zh: 搶槓}
    aliases: [Robbing a Kong, 搶槓糊]
    value: 1
    when: robbing-kong
    tier: any
    about: Won on the tile that another player adds to a melded pung.
  kong-replacement:
    name: Kong Replacement
    names: {zh: 槓上開花}
    aliases: [Win by Kong, 槓上自摸, 槓上花]
    value: 1
    when: {flag: [replacement, kong-upon-kong]}
    idea: replacement-tile
    tier: any
    about: Won on the tile drawn after a kong.
  kong-upon-kong:
    name: Kong upon Kong
    names: {zh: 槓上槓}
    aliases: [Win by Double Kong, 槓上槓自摸, 連槓開花]
    value: 8
    when: {flag: kong-upon-kong}
    tier: any
    if: kong-upon-kong
    about: Won on the tile drawn after the second of two kongs in a row.

  # Limit hands
  all-honours:
    name: All Honours
    names: {zh: 字一色}
    aliases: [All Honour Tiles, 全番子]
    value: 10
    when: all-honours
    tier: limit
    unconfirmed: true
    about: Only winds and dragons.
  all-terminals:
    name: All Terminals
    names: {zh: 清幺九}
    aliases: [Orphans, Pure Orphans, 幺九, 清幺]
    value: 10
    when: all-terminals
    tier: limit
    unconfirmed: true
    about: Only ones and nines.
  nine-gates:
    name: Nine Gates
    names: {zh: 九子連環}
    aliases: [九蓮寶燈]
    value: 10
    when: nine-gates-as-played
    idea: nine-gates
    tier: limit
    unconfirmed: true
    about: A concealed 1112345678999 of one suit and one more of it, on the wait that `nine-gates-wait` asks for.
  big-four-winds:
    name: Big Four Winds
    names: {zh: 大四喜}
    aliases: [Great Winds]
    value: 13
    when: big-four-winds
    tier: limit
    about: Pungs or kongs of all four winds.
  four-kongs:
    name: Four Kongs
    names: {zh: 十八羅漢}
    value: 13
    when: four-kongs
    aliases: [All Kongs, 四槓子]
    tier: limit
    about: Four kongs, melded or concealed.
  thirteen-orphans:
    name: Thirteen Orphans
    names: {zh: 十三幺}
    aliases: [Thirteen Unique Wonders, 十三幺九]
    value: 13
    when: thirteen-orphans
    tier: limit
    about: One of every terminal and honour, and a second of one of them.
  heavenly-hand:
    name: Heavenly Hand
    names: {zh: 天糊}
    aliases: [Blessing of Heaven]
    value: 13
    when: heavenly-hand
    tier: limit
    about: East's first fourteen tiles win.
  earthly-hand:
    name: Earthly Hand
    names: {zh: 地糊}
    aliases: [Blessing of Earth]
    value: 13
    when: earthly-hand
    tier: limit
    about: Won on East's first discard.

edges:
  - {source: concealed-pungs, target: all-pungs, kind: implies}
  - {source: [concealed-pungs, seven-pairs], target: concealed-hand, why: the hand is concealed by nature}
  - {source: all-flowers, target: own-flower, kind: implies}
  - {source: all-seasons, target: own-season, kind: implies}
  - {source: eight-flowers, target: seven-flowers, kind: implies}
  - {source: kong-upon-kong, target: kong-replacement, kind: implies}
  - {source: full-flush, target: half-flush, why: it is the dearer form}
  - {source: big-three-dragons, target: little-three-dragons, why: it is the dearer form}
  - {source: big-four-winds, target: little-four-winds, why: it is the dearer form}

penalties:
  false-win:
    name: False win
    about: Houses differ. This is the table's points for the minimum hand, without `table-scale`, to each opponent.
    worth: {option: minimum}
    redeal: true
    unconfirmed: true
    false-wins: [below-minimum, wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld,
      not-allowed]
