title: Chinese Official
about: The 1998 Chinese competition rules, read as the Mahjong International League reads them.
compared: 1
unit: fan
units: {fan: {}}
pays: claimed

options:
  minimum: {default: 8, max: 400, about: "Fan needed to win, flowers aside."}
  base-payment: {default: 8, about: What every opponent pays on top of any fan.}
  flower-value: {default: 1, max: 100, about: Fan for each flower or season.}
  two-concealed-kongs: {default: 6, max: 100, about: Fan for Two Concealed Kongs.}
  melded-and-concealed-kong:
    default: 5
    max: 100
    about: Fan for one kong of each kind; with 0 they score apart.
  concealed-kongs-add:
    default: false
    about: Three and Four Kongs also take the fan for their concealed kongs.
  fully-concealed-adds:
    default: false
    about: A self-drawn hand that is concealed by nature takes Fully Concealed Hand.
  all-green-half-flush: {default: false, about: All Green also takes Half Flush.}
  all-terminals-double-pung: {default: false, about: All Terminals also takes Double Pung.}
  nine-gates-terminal-pung:
    default: true
    about: Nine Gates keeps its second Pung of Terminals.
  seven-pairs-tile-hog:
    default: true
    about: Seven Pairs that are All Green or All Terminals also take Tile Hog.
  knitted-wait:
    default: any
    choices: [any, pair-only, outside-straight]
    about: >-
      Which waits score beside a Knitted Straight: any, Single Wait only, or only those whose
      tile is not one of the straight's nine.
  fifth-copy-wait:
    default: true
    about: A second winning tile spoils a wait even if the winner holds all four of it.
  spanning-links:
    default: true
    about: The fourth chow may repeat a fan that Pure Straight or Mixed Triple Chow contains.
  four-chows-all-chows:
    default: true
    about: Quadruple Chow and Four Pure Shifted Chows also take All Chows.
  wind-pung-adds:
    default: false
    about: A pung of the seat or prevalent wind also takes Pung of Terminals or Honors.
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
  table-points:
    default: 4/2/1/0
    form: '[0-9]{1,3}(/[0-9]{1,3}){3}'
    about: What the four places earn in a game.

shapes:
  standard: {}
  seven-pairs: {settings: {distinct: false}}
  thirteen-orphans: {}
  knitted-straight: {}
  honours-and-knitted: {}

tiers: [{id: chicken}, {id: ordinary}]

detectors:
  pair-of-fives: {groups: {kind: pair, tiles: 5}}
  seven-ranks-paired:
    any: [{holding: 11223344556677}, {holding: 22334455667788}, {holding: 33445566778899}]
  wait-counts:
    - {option: fifth-copy-wait, cases: {true: only-wait, false: {any: [only-wait, only-live-wait]}}}
    - option: knitted-wait
      cases:
        any: always
        pair-only: always
        outside-straight: {not: [{shape: knitted-straight}, fits-knitted-straight]}

patterns:
  big-four-winds:
    number: 1
    name: Big Four Winds
    names: {zh: 大四喜}
    value: 88
    when: big-four-winds
    about: Pungs or kongs of all four winds.
  big-three-dragons:
    number: 2
    name: Big Three Dragons
    names: {zh: 大三元}
    value: 88
    when: big-three-dragons
    about: Pungs or kongs of all three dragons.
  all-green:
    number: 3
    name: All Green
    names: {zh: 绿一色}
    value: 88
    when: all-green
    about: Only 2, 3, 4, 6 and 8 of bamboo and the green dragon.
  nine-gates:
    number: 4
    name: Nine Gates
    names: {zh: 九莲宝灯}
    value: 88
    when: nine-gates
    about: A concealed 1112345678999 of one suit, waiting on all nine of its tiles.
  four-kongs:
    number: 5
    name: Four Kongs
    names: {zh: 四杠}
    value: 88
    when: four-kongs
    about: Four kongs, melded or concealed.
  seven-shifted-pairs:
    number: 6
    name: Seven Shifted Pairs
    names: {zh: 连七对}
    value: 88
    when: [seven-pairs, full-flush, seven-ranks-paired]
    about: Seven pairs of consecutive ranks in one suit.
  thirteen-orphans:
    number: 7
    name: Thirteen Orphans
    names: {zh: 十三幺}
    value: 88
    when: thirteen-orphans
    about: One of every terminal and honor, and a second of one of them.
  all-terminals:
    number: 8
    name: All Terminals
    names: {zh: 清幺九}
    value: 64
    when: all-terminals
    about: Only ones and nines.
  little-four-winds:
    number: 9
    name: Little Four Winds
    names: {zh: 小四喜}
    value: 64
    when: little-four-winds
    about: Pungs of three winds and a pair of the fourth.
  little-three-dragons:
    number: 10
    name: Little Three Dragons
    names: {zh: 小三元}
    value: 64
    when: little-three-dragons
    about: Pungs of two dragons and a pair of the third.
  all-honors:
    number: 11
    name: All Honors
    names: {zh: 字一色}
    value: 64
    when: all-honours
    about: Only winds and dragons.
  four-concealed-pungs:
    number: 12
    name: Four Concealed Pungs
    names: {zh: 四暗刻}
    value: 64
    when: four-concealed-pungs
    about: Four pungs or kongs, none made with a claimed tile.
  pure-terminal-chows:
    number: 13
    name: Pure Terminal Chows
    names: {zh: 一色双龙会}
    value: 64
    when: [{sets: 123a 123a 789a 789a}, full-flush, pair-of-fives]
    link: true
    about: 123 twice, 789 twice and a pair of fives, all in one suit.
  quadruple-chow:
    number: 14
    name: Quadruple Chow
    names: {zh: 一色四同顺}
    value: 48
    when: quadruple-chow
    link: true
    about: The same chow four times.
  four-pure-shifted-pungs:
    number: 15
    name: Four Pure Shifted Pungs
    names: {zh: 一色四节高}
    value: 48
    when: four-pure-shifted-pungs
    link: true
    about: Four pungs of consecutive ranks in one suit.
  four-pure-shifted-chows:
    number: 16
    name: Four Pure Shifted Chows
    names: {zh: 一色四步高}
    aliases: [Four Shifted Chows]
    value: 32
    when: {sets: [123a 234a 345a 456a, 123a 345a 567a 789a]}
    link: true
    about: Four chows in one suit, rising by one each time or by two each time.
  three-kongs:
    number: 17
    name: Three Kongs
    names: {zh: 三杠}
    value: 32
    when: three-kongs
    about: Three kongs, melded or concealed.
  all-terminals-and-honors:
    number: 18
    name: All Terminals and Honors
    names: {zh: 混幺九}
    value: 32
    when: all-majors
    about: Only ones, nines, winds and dragons.
  seven-pairs:
    number: 19
    name: Seven Pairs
    names: {zh: 七对}
    aliases: [七对子, 七小对]
    value: 24
    when: seven-pairs
    about: Seven pairs, with no meld. Four alike make two pairs.
  greater-honors-and-knitted-tiles:
    number: 20
    name: Greater Honors and Knitted Tiles
    names: {zh: 七星不靠}
    aliases: [Greater Knitted, 七星]
    value: 24
    when: {shape: honours-and-knitted, groups: {tiles: honours, min: 7}}
    about: All seven honors and seven different tiles of one knitted straight.
  all-even-pungs:
    number: 21
    name: All Even Pungs
    names: {zh: 全双刻}
    aliases: [All Even, 全双]
    value: 24
    when: [all-pungs, {only: 2468}]
    about: Four pungs and a pair, all of even ranks.
  full-flush:
    number: 22
    name: Full Flush
    names: {zh: 清一色}
    value: 24
    when: full-flush
    about: One suit, with no honors.
  pure-triple-chow:
    number: 23
    name: Pure Triple Chow
    names: {zh: 一色三同顺}
    aliases: [一色三同]
    value: 24
    when: pure-triple-chow
    link: true
    about: The same chow three times.
  pure-shifted-pungs:
    number: 24
    name: Pure Shifted Pungs
    names: {zh: 一色三节高}
    aliases: [Three Pure Shifted Pungs, 一色三节]
    value: 24
    when: pure-shifted-pungs
    link: true
    about: Three pungs of consecutive ranks in one suit.
  upper-tiles:
    number: 25
    name: Upper Tiles
    names: {zh: 全大}
    value: 24
    when: {only: 789}
    about: Only sevens, eights and nines.
  middle-tiles:
    number: 26
    name: Middle Tiles
    names: {zh: 全中}
    value: 24
    when: {only: 456}
    about: Only fours, fives and sixes.
  lower-tiles:
    number: 27
    name: Lower Tiles
    names: {zh: 全小}
    value: 24
    when: {only: 123}
    about: Only ones, twos and threes.
  pure-straight:
    number: 28
    name: Pure Straight
    names: {zh: 清龙}
    aliases: [一条龙]
    value: 16
    when: pure-straight
    link: true
    about: 123, 456 and 789 of one suit.
  three-suited-terminal-chows:
    number: 29
    name: Three-Suited Terminal Chows
    names: {zh: 三色双龙会}
    value: 16
    when: [{sets: 123a 789a 123b 789b, suits: 3}, pair-of-fives]
    link: true
    about: 123 and 789 in each of two suits, and a pair of fives in the third.
  pure-shifted-chows:
    number: 30
    name: Pure Shifted Chows
    aliases: [Three Pure Shifted Chows, 一色三步]
    names: {zh: 一色三步高}
    value: 16
    when: {sets: [123a 234a 345a, 123a 345a 567a]}
    link: true
    about: Three chows in one suit, rising by one each time or by two each time.
  all-fives:
    number: 31
    name: All Fives
    names: {zh: 全带五}
    value: 16
    when: {shape: standard, groups: {without: 5, max: 0}}
    about: A five in every set and in the pair.
  triple-pung:
    number: 32
    name: Triple Pung
    names: {zh: 三同刻}
    value: 16
    when: triple-pung
    link: true
    about: Pungs of one rank in all three suits.
  three-concealed-pungs:
    number: 33
    name: Three Concealed Pungs
    names: {zh: 三暗刻}
    value: 16
    when: three-concealed-pungs
    about: Three pungs or kongs, none made with a claimed tile.
  lesser-honors-and-knitted-tiles:
    number: 34
    name: Lesser Honors and Knitted Tiles
    names: {zh: 全不靠}
    aliases: [Lesser Knitted, 不靠]
    value: 12
    when: {shape: honours-and-knitted}
    about: Fourteen different tiles from the honors and one knitted straight.
  knitted-straight:
    number: 35
    name: Knitted Straight
    names: {zh: 组合龙}
    value: 12
    when: {groups: {kind: knitted, min: 3}}
    about: 147, 258 and 369, each in a suit of its own.
  upper-four:
    number: 36
    name: Upper Four
    names: {zh: 大于五}
    value: 12
    when: {only: 6789}
    about: Only ranks from six to nine.
  lower-four:
    number: 37
    name: Lower Four
    names: {zh: 小于五}
    value: 12
    when: {only: 1234}
    about: Only ranks from one to four.
  big-three-winds:
    number: 38
    name: Big Three Winds
    names: {zh: 三风刻}
    aliases: [大三风]
    value: 12
    when: three-wind-pungs
    about: Pungs or kongs of three winds.
  mixed-straight:
    number: 39
    name: Mixed Straight
    names: {zh: 花龙}
    value: 8
    when: {sets: 123a 456b 789c}
    link: true
    about: 123, 456 and 789, each in a suit of its own.
  reversible-tiles:
    number: 40
    name: Reversible Tiles
    names: {zh: 推不倒}
    value: 8
    when: {only: 1234589p 245689s 5z}
    about: "Only tiles that look the same upside down: 1234589 of dots, 245689 of bamboo, the white dragon."
  mixed-triple-chow:
    number: 41
    name: Mixed Triple Chow
    names: {zh: 三色三同顺}
    aliases: [三色三同, 三同顺]
    value: 8
    when: mixed-triple-chow
    link: true
    about: One chow in all three suits.
  mixed-shifted-pungs:
    number: 42
    name: Mixed Shifted Pungs
    names: {zh: 三色三节高}
    aliases: [Three Mixed Shifted Pungs, 三色三节]
    value: 8
    when: {sets: 111a 222b 333c}
    link: true
    about: Three pungs of consecutive ranks, each in a suit of its own.
  chicken-hand:
    number: 43
    name: Chicken Hand
    names: {zh: 无番和}
    value: 8
    when: always
    tier: chicken
    about: A winning hand that earns no other fan, flowers aside.
  last-tile-draw:
    number: 44
    name: Last Tile Draw
    names: {zh: 妙手回春}
    value: 8
    when: last-tile-draw
    about: Won by drawing the wall's last tile.
  last-tile-claim:
    number: 45
    name: Last Tile Claim
    names: {zh: 海底捞月}
    value: 8
    when: last-tile-claim
    about: Won on the game's last discard.
  out-with-replacement-tile:
    number: 46
    name: Out with Replacement Tile
    names: {zh: 杠上开花}
    aliases: [Out With A Replacement Tile, Replacement Tile, 杠开]
    value: 8
    when: replacement-tile
    about: Won on the tile drawn after a kong. A flower's replacement is an ordinary draw.
  robbing-the-kong:
    number: 47
    name: Robbing the Kong
    names: {zh: 抢杠和}
    aliases: [抢杠]
    value: 8
    when: robbing-kong
    about: Won on the tile that another player adds to a melded pung.
  two-concealed-kongs:
    number: 48
    name: Two Concealed Kongs
    names: {zh: 双暗杠}
    aliases: [Two Concealed Kong]
    value: {option: two-concealed-kongs}
    when: {groups: {kind: kong, state: concealed, min: 2}}
    about: Two concealed kongs.
  all-pungs:
    number: 49
    name: All Pungs
    names: {zh: 碰碰和}
    aliases: [对对和, 碰碰]
    value: 6
    when: all-pungs
    about: Four pungs or kongs, and a pair.
  half-flush:
    number: 50
    name: Half Flush
    names: {zh: 混一色}
    value: 6
    when: half-flush
    about: One suit together with honors.
  mixed-shifted-chows:
    number: 51
    name: Mixed Shifted Chows
    aliases: [Three Mixed Shifted Chows, 三色三步, 三色步高, 花三步]
    names: {zh: 三色三步高}
    value: 6
    when: {sets: 123a 234b 345c}
    link: true
    about: Three chows rising by one, each in a suit of its own.
  all-types:
    number: 52
    name: All Types
    names: {zh: 五门齐}
    aliases: [五门]
    value: 6
    when: [{suits: 3, has: winds}, {has: dragons}]
    about: All three suits, a wind and a dragon.
  melded-hand:
    number: 53
    name: Melded Hand
    names: {zh: 全求人}
    value: 6
    when: [claimed, {groups: {state: melded, min: 4}}]
    about: Four melded sets, and a pair completed by a claimed tile.
  two-dragon-pungs:
    number: 54
    name: Two Dragon Pungs
    names: {zh: 双箭刻}
    aliases: [Two Dragon Pung/Kong, Two Dragon Pung, Two Dragons Pungs, Two Pung Dragon,
              Two Dragons, 双箭]
    value: 6
    when: two-dragon-pungs
    about: Pungs or kongs of two dragons.
  melded-and-concealed-kong:
    name: Melded and Concealed Kong
    names: {zh: 明暗杠}
    value: {option: melded-and-concealed-kong}
    when: [{groups: {kind: kong, state: melded}}, {groups: {kind: kong, state: concealed}}]
    if: melded-and-concealed-kong
    about: One melded and one concealed kong. It is not among the 81, but stands for the two together.
  outside-hand:
    number: 55
    name: Outside Hand
    names: {zh: 全带幺}
    aliases: [带幺, 全带]
    value: 4
    when: outside-hand
    about: A terminal or an honor in every set and in the pair.
  fully-concealed-hand:
    number: 56
    name: Fully Concealed Hand
    names: {zh: 不求人}
    aliases: [Fully Concealed]
    value: 4
    when: fully-concealed
    about: No melded set, and a self-drawn win.
  two-melded-kongs:
    number: 57
    name: Two Melded Kongs
    names: {zh: 双明杠}
    value: 4
    when: {groups: {kind: kong, state: melded, min: 2}}
    about: Two melded kongs.
  last-tile:
    number: 58
    name: Last Tile
    names: {zh: 和绝张}
    aliases: [Last of Its Kind, 绝张]
    value: 4
    when: {any: [{flag: [last-of-kind, robbing-kong]}, last-copy-shown]}
    idea: last-of-kind
    about: Won on a tile whose other three copies are in discards or melds.
  dragon-pung:
    number: 59
    name: Dragon Pung
    names: {zh: 箭刻}
    aliases: [One Dragon Pung/Kong, One Dragon Pung, Pung Dragon, One Pung Dragon]
    value: 2
    when: dragon-pung
    about: A pung or kong of dragons.
  prevalent-wind:
    number: 60
    name: Prevalent Wind
    names: {zh: 圈风刻}
    aliases: [Round Wind, 圈风]
    value: 2
    when: round-wind
    about: A pung or kong of the round's wind.
  seat-wind:
    number: 61
    name: Seat Wind
    names: {zh: 门风刻}
    aliases: [门风]
    value: 2
    when: seat-wind
    about: A pung or kong of the player's own wind.
  concealed-hand:
    number: 62
    name: Concealed Hand
    names: {zh: 门前清}
    aliases: [Concealed, 门清]
    value: 2
    when: concealed-hand
    about: No melded set. The winning tile may be claimed.
  all-chows:
    number: 63
    name: All Chows
    names: {zh: 平和}
    value: 2
    when: [no-honours, {shape: [standard, knitted-straight], groups: {kind: pung, max: 0}}]
    about: No pungs and no honors. A knitted straight serves as three chows.
  tile-hog:
    number: 64
    name: Tile Hog
    names: {zh: 四归一}
    aliases: [One Tile Hog, Two Tile Hog, Three Tile Hog]
    value: 2
    when: {each-four: suited honours}
    about: All four copies of a tile, not as a kong.
  double-pung:
    number: 65
    name: Double Pung
    names: {zh: 双同刻}
    aliases: [One Double Pung/Kong, One Double Pung, Two Double Pung/Kong, Two Double Pung]
    value: 2
    when: {sets: 111a 111b}
    link: true
    about: Pungs of one rank in two suits.
  two-concealed-pungs:
    number: 66
    name: Two Concealed Pungs
    names: {zh: 双暗刻}
    value: 2
    when: two-concealed-pungs
    about: Two pungs or kongs, neither made with a claimed tile.
  concealed-kong:
    number: 67
    name: Concealed Kong
    names: {zh: 暗杠}
    aliases: [One Concealed Kong]
    value: 2
    when: {groups: {kind: kong, state: concealed}}
    about: A kong declared from four drawn tiles.
  all-simples:
    number: 68
    name: All Simples
    names: {zh: 断幺}
    aliases: [断幺九]
    value: 2
    when: all-simples
    about: No terminals and no honors.
  pure-double-chow:
    number: 69
    name: Pure Double Chow
    names: {zh: 一般高}
    aliases: [One Pure Double Chow, Two Pure Double Chow]
    value: 1
    when: pure-double-chow
    link: true
    about: The same chow twice.
  mixed-double-chow:
    number: 70
    name: Mixed Double Chow
    names: {zh: 喜相逢}
    aliases: [One Mixed Double Chow, Two Mixed Double Chow]
    value: 1
    when: {sets: 123a 123b}
    link: true
    about: One chow in two suits.
  short-straight:
    number: 71
    name: Short Straight
    names: {zh: 连六}
    aliases: [One Short Straight, Two Short Straight, 连六张]
    value: 1
    when: {sets: 123a 456a}
    link: true
    about: Two chows that make six consecutive tiles of one suit.
  two-terminal-chows:
    number: 72
    name: Two Terminal Chows
    names: {zh: 老少副}
    aliases: [Pair Terminal Chow, One Pair Terminal Chow, Two Pair Terminal Chow,
      Pair Terminal Chows, 老少配, 老少]
    value: 1
    when: {sets: 123a 789a}
    link: true
    about: 123 and 789 of one suit.
  pung-of-terminals-or-honors:
    number: 73
    name: Pung of Terminals or Honors
    names: {zh: 幺九刻}
    aliases: [Terminal Pung, One Terminal Pung/Kong, One Terminal Pung, Two Terminal Pung/Kong,
      Two Terminal Pung, Three Terminal Pung/Kong, Three Terminal Pung, Four Terminal Pung/Kong,
      Four Terminal Pung, Wind Pung, One Wind Pung/Kong, One Wind Pung, Two Wind Pung/Kong,
      Two Wind Pung, Pung Wind, Pung Terminal, Pung of Terminals, Pung of Honors, Pung of Winds,
      Honor Pung, 幺九]
    value: 1
    when: {each: {kind: pung, tiles: majors}}
    about: A pung or kong of ones, nines or honors.
  melded-kong:
    number: 74
    name: Melded Kong
    names: {zh: 明杠}
    aliases: [One Melded Kong]
    value: 1
    when: {groups: {kind: kong, state: melded}}
    about: A kong made with a claimed tile, or by adding to a melded pung.
  one-voided-suit:
    number: 75
    name: One Voided Suit
    names: {zh: 缺一门}
    aliases: [Voided Suit, Missing Suit, 缺门, 缺一]
    value: 1
    when: {suits: 2}
    about: Exactly two of the three suits.
  no-honors:
    number: 76
    name: No Honors
    names: {zh: 无字}
    aliases: [无字牌]
    value: 1
    when: no-honours
    about: No winds and no dragons.
  edge-wait:
    number: 77
    name: Edge Wait
    names: {zh: 边张}
    aliases: [Edge]
    value: 1
    when: [edge-wait, wait-counts]
    about: Only one tile could win, and it is the 3 of 123 or the 7 of 789.
  closed-wait:
    number: 78
    name: Closed Wait
    names: {zh: 坎张}
    aliases: [嵌张, 卡张, 坎档]
    value: 1
    when: [closed-wait, wait-counts]
    about: Only one tile could win, and it is the middle of a chow.
  single-wait:
    number: 79
    name: Single Wait
    names: {zh: 单钓将}
    aliases: [单调将, 单钓, Pair Wait, 单吊, 单吊将, 单调]
    value: 1
    when: [pair-wait, wait-counts]
    idea: pair-wait
    about: Only one tile could win, and it completes the pair.
  self-drawn:
    number: 80
    name: Self-Drawn
    names: {zh: 自摸}
    aliases: [Self Draw]
    value: 1
    when: self-drawn
    about: The winning tile came from the wall.
  flower-tiles:
    number: 81
    name: Flower Tiles
    names: {zh: 花牌}
    aliases: [Flower, Flowers]
    value: {option: flower-value}
    when: bonus-tiles
    tier: any
    bonus: true
    about: Each flower or season. They never count towards the minimum.

edges:
  # Winds and dragons
  - {source: big-four-winds, target: [big-three-winds, all-pungs, prevalent-wind, seat-wind], kind: implies}
  - {source: little-four-winds, target: big-three-winds, kind: implies}
  - {source: [big-three-dragons, little-three-dragons], target: [two-dragon-pungs, dragon-pung], kind: implies}
  - {source: two-dragon-pungs, target: dragon-pung, kind: implies}
  - {source: [big-three-winds, dragon-pung], target: pung-of-terminals-or-honors, kind: implies, scope: groups}
  - source: [prevalent-wind, seat-wind]
    target: pung-of-terminals-or-honors
    kind: implies
    scope: groups
    if: not wind-pung-adds
  - {source: big-four-winds, target: little-four-winds, why: it is the dearer form}
  - {source: big-three-dragons, target: little-three-dragons, why: it is the dearer form}

  # Suits and ranks
  - {source: [nine-gates, seven-shifted-pairs, pure-terminal-chows], target: full-flush, kind: implies}
  - {source: full-flush, target: half-flush, why: it is the dearer form}
  - {source: all-green, target: half-flush, why: by convention, if: not all-green-half-flush}
  - {source: reversible-tiles, target: one-voided-suit, why: by convention}
  - {source: upper-tiles, target: upper-four, kind: implies}
  - {source: lower-tiles, target: lower-four, kind: implies}
  - {source: [middle-tiles, all-fives, all-even-pungs], target: all-simples, kind: implies}
  - source: [nine-gates, seven-shifted-pairs, pure-terminal-chows, three-suited-terminal-chows,
      all-terminals, all-even-pungs, upper-tiles, middle-tiles, lower-tiles, all-fives, full-flush,
      upper-four, lower-four, all-chows, all-simples]
    target: no-honors
    kind: implies

  # Terminals and honors
  - {source: [all-terminals, all-honors, thirteen-orphans], target: all-terminals-and-honors, kind: implies}
  - source: [all-terminals, all-honors, all-terminals-and-honors]
    target: [all-pungs, outside-hand, pung-of-terminals-or-honors]
    kind: implies
    shapes: standard
  - source: all-terminals
    target: double-pung
    why: the first is implied, and the second goes by convention
    if: not all-terminals-double-pung
  - {source: nine-gates, target: pung-of-terminals-or-honors, kind: implies, count: 1}
  - {source: nine-gates, target: pung-of-terminals-or-honors, why: by convention, if: not nine-gates-terminal-pung}

  # Pungs and kongs
  - {source: [four-kongs, four-concealed-pungs, four-pure-shifted-pungs, all-even-pungs], target: all-pungs, kind: implies}
  - {source: four-concealed-pungs, target: [three-concealed-pungs, two-concealed-pungs], kind: implies}
  - {source: [three-concealed-pungs, two-concealed-kongs], target: two-concealed-pungs, kind: implies}
  - {source: four-kongs, target: three-kongs, kind: implies}
  - {source: [two-melded-kongs, melded-and-concealed-kong], target: melded-kong, kind: implies}
  - {source: [two-concealed-kongs, melded-and-concealed-kong], target: concealed-kong, kind: implies}
  - source: [four-kongs, three-kongs]
    target: [two-melded-kongs, melded-and-concealed-kong, melded-kong]
    why: only one kong fan counts
  - source: [four-kongs, three-kongs]
    target: [two-concealed-kongs, concealed-kong]
    why: only one kong fan counts
    if: not concealed-kongs-add
  - {source: four-pure-shifted-pungs, target: pure-shifted-pungs, kind: implies}
  - {source: triple-pung, target: double-pung, kind: implies, scope: groups}

  # Chows
  - {source: pure-terminal-chows, target: [all-chows, pure-double-chow, two-terminal-chows], kind: implies}
  - {source: three-suited-terminal-chows, target: [all-chows, mixed-double-chow, two-terminal-chows], kind: implies}
  - {source: quadruple-chow, target: [tile-hog, pure-triple-chow, pure-double-chow], kind: implies}
  - {source: pure-triple-chow, target: pure-double-chow, kind: implies, scope: groups}
  - {source: four-pure-shifted-chows, target: pure-shifted-chows, kind: implies}
  - {source: four-pure-shifted-chows, target: [short-straight, two-terminal-chows], why: by convention}
  - source: pure-straight
    target: [short-straight, two-terminal-chows]
    kind: implies
    scope: &spanning {option: spanning-links, cases: {true: groups, false: hand}}
  - {source: mixed-triple-chow, target: mixed-double-chow, kind: implies, scope: *spanning}
  - source: [quadruple-chow, four-pure-shifted-chows]
    target: all-chows
    why: taken as implied, though a pair of honors shows that it is not
    if: not four-chows-all-chows

  # Special shapes
  - {source: seven-shifted-pairs, target: seven-pairs, kind: implies}
  - {source: greater-honors-and-knitted-tiles, target: lesser-honors-and-knitted-tiles, kind: implies}
  - source: [thirteen-orphans, greater-honors-and-knitted-tiles, lesser-honors-and-knitted-tiles]
    target: all-types
    kind: implies
  - source: [all-green, all-terminals]
    target: tile-hog
    shapes: seven-pairs
    why: by a ruling of 2006
    if: not seven-pairs-tile-hog

  # Waits and the winning tile
  - {source: [four-kongs, melded-hand], target: single-wait, kind: implies}
  - {source: [seven-shifted-pairs, seven-pairs, thirteen-orphans], target: single-wait, why: special shapes earn no wait}
  - {source: knitted-straight, target: [edge-wait, closed-wait], why: by a ruling of 2006, if: knitted-wait = pair-only}
  - {source: [last-tile-draw, out-with-replacement-tile, fully-concealed-hand], target: self-drawn, kind: implies}
  - {source: robbing-the-kong, target: last-tile, kind: implies}

  # Concealment
  - {source: fully-concealed-hand, target: concealed-hand, kind: implies}
  - source: &always-concealed [nine-gates, seven-shifted-pairs, thirteen-orphans, four-concealed-pungs,
      seven-pairs, greater-honors-and-knitted-tiles, lesser-honors-and-knitted-tiles]
    target: concealed-hand
    why: the hand is concealed by nature
  - source: *always-concealed
    target: fully-concealed-hand
    why: the hand is concealed by nature
    if: not fully-concealed-adds

# The 1998 rules.
penalties:
  false-win:
    name: False win
    about: Declared below the minimum, or on the wrong tile while waiting.
    to-each: 10
    dead-hand: true
    false-wins: [below-minimum, wrong-tile, not-allowed]
  invalid-hand:
    name: False win without a waiting hand
    about: Declared while not waiting. Two or more tiles short may disqualify, though that is unconfirmed.
    to-each: 20
    dead-hand: true
    false-wins: [not-waiting, too-many-tiles, too-few-tiles, false-meld]
  false-meld: {name: "False chow, pung or kong", dead-hand: true}
  wrong-tile-count: {name: Too many or too few tiles, dead-hand: true}
  second-foul:
    name: Second foul
    about: An empty call, an early draw or a late pung, after a warning in the same hand.
    deduction: 5
  third-foul: {name: Third foul, deduction: 10}
  fourth-foul: {name: Fourth foul, deduction: 20}
  fifth-foul: {name: Fifth foul, about: Later ones cost more., deduction: 30}
  late: {name: Up to 10 minutes late, deduction: 10}
  very-late: {name: Up to 15 minutes late, about: Any later forfeits the session., deduction: 20}
