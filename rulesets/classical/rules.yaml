title: Chinese Classical
about: Millington's rules, with 20 points for going out.
compared: 3
unit: points
units: {points: {}, doubles: {}, limit: {parts: 100, max: 1}}
uses: [liability]

options:
  limit: {default: 1000, min: 1, about: "The most that a hand can score, before East doubles."}
  one-chow: {default: false, about: A winning hand may have at most one chow; the special hands are exempt.}
  dealt-hands-only:
    default: false
    about: Nine Gates and Thirteen Unique Wonders count only on the first turn.
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
  dealer-repeats-on-draw: {default: true, about: East stays after a drawn deal.}
unconfirmed: [dealer-repeats-on-draw]

shapes: {standard: {}, thirteen-orphans: {}}

flags:
  kong-upon-kong:
    about: Won on the replacement tile of the second of two kongs in a row.
    needs: [self-draw, two-kongs]
  easts-thirteenth-win: {about: East wins for the thirteenth time in a row., needs: [dealer]}

bars:
  chows:
    if: one-chow
    when: {groups: {kind: chow, min: 2}, not: {any: [nine-gates, wriggling-snake]}}
    reason: more than one chow
  built-wonders:
    if: dealt-hands-only
    when: [thirteen-orphans, {not: {flag: first-turn}}]
    reason: Thirteen Unique Wonders counts only as a dealt hand

tiers: [{id: ordinary}, {id: limit, unit: limit, single: true}]

detectors:
  nothing-exposed: {groups: {state: exposed, max: 0}}
  wriggling-snake: [full-flush, snake-body, {groups: {kind: pung, tiles: terminals, min: 2}}]
  snake-body:
    any:
      - [{groups: {kind: pair, tiles: 2}}, {groups: {kind: chow, tiles: 345}}, {groups: {kind: chow, tiles: 678}}]
      - [{groups: {kind: pair, tiles: 5}}, {groups: {kind: chow, tiles: 234}}, {groups: {kind: chow, tiles: 678}}]
      - [{groups: {kind: pair, tiles: 8}}, {groups: {kind: chow, tiles: 234}}, {groups: {kind: chow, tiles: 567}}]

patterns:
  # Points
  mahjong:
    name: Mahjong
    names: {zh: 和}
    value: 20
    when: always
    aliases: [Going Out, Going Mahjong]
    about: Going out.
  exposed-minor-pung:
    name: Exposed Minor Pung
    value: 2
    when: {each: {kind: plain-pung, state: exposed, tiles: simples}}
    everyone: true
    about: Each exposed pung of 2 to 8.
  exposed-major-pung:
    name: Exposed Major Pung
    value: 4
    when: {each: {kind: plain-pung, state: exposed, tiles: majors}}
    everyone: true
    about: Each exposed pung of terminals or honours.
  concealed-minor-pung:
    name: Concealed Minor Pung
    value: 4
    when: {each: {kind: plain-pung, state: concealed, tiles: simples}}
    everyone: true
    about: Each concealed pung of 2 to 8.
  concealed-major-pung:
    name: Concealed Major Pung
    value: 8
    when: {each: {kind: plain-pung, state: concealed, tiles: majors}}
    everyone: true
    about: Each concealed pung of terminals or honours.
  exposed-minor-kong:
    name: Exposed Minor Kong
    value: 8
    when: {each: {kind: kong, state: exposed, tiles: simples}}
    everyone: true
    about: Each exposed kong of 2 to 8.
  exposed-major-kong:
    name: Exposed Major Kong
    value: 16
    when: {each: {kind: kong, state: exposed, tiles: majors}}
    everyone: true
    about: Each exposed kong of terminals or honours.
  concealed-minor-kong:
    name: Concealed Minor Kong
    value: 16
    when: {each: {kind: kong, state: concealed, tiles: simples}}
    everyone: true
    about: Each concealed kong of 2 to 8.
  concealed-major-kong:
    name: Concealed Major Kong
    value: 32
    when: {each: {kind: kong, state: concealed, tiles: majors}}
    everyone: true
    about: Each concealed kong of terminals or honours.
  dragon-pair:
    name: Pair of Dragons
    value: 2
    when: {each: {kind: pair, tiles: dragons}}
    everyone: true
    about: Each pair of dragons.
  own-wind-pair:
    name: Pair of Own Wind
    value: 2
    when: {groups: {kind: pair, tiles: seat-wind}}
    everyone: true
    about: A pair of the player's own wind.
  prevailing-wind-pair:
    name: Pair of Prevailing Wind
    value: 2
    when: {groups: {kind: pair, tiles: round-wind}}
    everyone: true
    about: A pair of the round's wind.
  bonus-tile:
    name: Bonus Tile
    names: {zh: 花牌}
    value: 4
    when: bonus-tiles
    everyone: true
    about: Each flower or season.
  winning-from-wall:
    name: Winning from the Wall
    names: {zh: 自摸}
    aliases: [From the Wall]
    value: 2
    when: [self-drawn, {not: replacement-tile}]
    idea: self-drawn
    about: The winning tile was drawn from the live wall.
  only-place:
    name: Only Place
    aliases: [Only Possible Tile]
    value: 2
    when: only-place
    about: One kind of tile alone could win. A kind wholly in the player's declared groups is no rival.
  fishing-the-eyes-minor:
    name: Fishing the Eyes, Minor
    value: 2
    when: {groups: {wait: pair, tiles: simples}}
    idea: pair-wait
    about: The winning tile completes a pair of 2 to 8.
  fishing-the-eyes-major:
    name: Fishing the Eyes, Major
    value: 4
    when: {groups: {wait: pair, tiles: majors}}
    idea: pair-wait
    about: The winning tile completes a pair of terminals or honours.

  # Doubles for every player
  dragon-set:
    name: Set of Dragons
    names: {zh: 箭刻}
    value: 1
    when: dragon-pung
    unit: doubles
    everyone: true
    about: Each pung or kong of dragons.
  own-wind-set:
    name: Set of Own Wind
    names: {zh: 門風}
    value: 1
    when: seat-wind
    unit: doubles
    everyone: true
    about: A pung or kong of the player's own wind.
  prevailing-wind-set:
    name: Set of Prevailing Wind
    names: {zh: 圈風}
    value: 1
    when: round-wind
    unit: doubles
    everyone: true
    about: A pung or kong of the round's wind.
  little-three-dragons:
    name: Little Three Dragons
    names: {zh: 小三元}
    value: 1
    when: little-three-dragons
    unit: doubles
    everyone: true
    about: Sets of two dragons and a pair of the third.
  big-three-dragons:
    name: Big Three Dragons
    names: {zh: 大三元}
    value: 2
    when: big-three-dragons
    unit: doubles
    everyone: true
    about: Sets of all three dragons.
  little-four-winds:
    name: Little Four Winds
    names: {zh: 小四喜}
    value: 1
    when: little-four-winds
    unit: doubles
    everyone: true
    about: Sets of three winds and a pair of the fourth.
  big-four-winds:
    name: Big Four Winds
    names: {zh: 大四喜}
    value: 2
    when: big-four-winds
    unit: doubles
    everyone: true
    about: Sets of all four winds. A winner has Four Blessings instead.
  three-concealed-pungs:
    name: Three Concealed Pungs
    names: {zh: 三暗刻}
    value: 1
    when: three-concealed-pungs
    unit: doubles
    everyone: true
    about: Three or more concealed pungs or kongs.
  own-flower-and-season:
    name: Own Flower and Season
    value: 1
    when: [own-flower, own-season]
    unit: doubles
    everyone: true
    about: Both bonus tiles of the player's seat.
  all-flowers:
    name: All Flowers
    value: 1
    when: all-flowers
    unit: doubles
    everyone: true
    about: All four flowers.
  all-seasons:
    name: All Seasons
    value: 1
    when: all-seasons
    unit: doubles
    everyone: true
    about: All four seasons.

  # Doubles for the winner
  no-score-hand:
    name: No-Score Hand
    names: {zh: 平和}
    aliases: [Worthless Hand]
    value: 1
    when: [all-chows, valueless-pair]
    unit: doubles
    idea: all-chows
    about: Four chows and a pair worth nothing.
  no-chows:
    name: No Chows
    names: {zh: 對對和}
    value: 1
    when: all-pungs
    unit: doubles
    about: Four pungs or kongs, and a pair.
  concealed-hand:
    name: Concealed Hand
    names: {zh: 門前清}
    value: 1
    when: nothing-exposed
    unit: doubles
    idea: fully-concealed
    about: No group is exposed, so the winning tile was drawn.
  one-suit-with-honours:
    name: One Suit with Honours
    names: {zh: 混一色}
    aliases: [Clean Hand, Clean, Clean Suit]
    value: 1
    when: half-flush
    unit: doubles
    about: One suit together with honours.
  one-suit-only:
    name: One Suit Only
    names: {zh: 清一色}
    aliases: [Clear Suit]
    value: 3
    when: full-flush
    unit: doubles
    about: One suit, with no honours.
  all-majors:
    name: All Majors
    names: {zh: 混幺九}
    value: 1
    when: all-majors
    unit: doubles
    about: Only terminals and honours.
  loose-tile:
    name: Loose Tile
    names: {zh: 槓上開花}
    aliases: [Winning with a Loose Tile]
    value: 1
    when: replacement-tile
    unit: doubles
    about: Won on the tile drawn after a kong.
  last-wall-tile:
    name: Last Wall Tile
    value: 1
    when: last-tile-draw
    unit: doubles
    about: Won by drawing the wall's last tile.
  last-discard:
    name: Last Discard
    aliases: [Final Discard]
    value: 1
    when: last-tile-claim
    unit: doubles
    about: Won on the deal's last discard.
  robbing-kong:
    name: Robbing a Kong
    names: {zh: 搶槓}
    value: 1
    when: robbing-kong
    unit: doubles
    about: Won on the tile that another player adds to an exposed pung.
  original-call:
    name: Original Call
    value: 1
    when: {flag: original-call}
    unit: doubles
    about: The hand was ready after its first discard, and never changed.

  # Limit hands
  heavens-blessing:
    name: Heaven's Blessing
    names: {zh: 天和}
    value: 1
    when: heavenly-hand
    unit: limit
    about: East's first fourteen tiles win.
  earths-blessing:
    name: Earth's Blessing
    names: {zh: 地和}
    value: 1
    when: earthly-hand
    unit: limit
    about: Won on East's first discard.
  plum-blossom:
    name: Gathering Plum Blossom from the Roof
    value: 1
    when: [replacement-tile, {winning: 5p}]
    unit: limit
    about: Won on a replacement tile that is the 5 of dots.
  moon-from-the-sea:
    name: Catching the Moon from the Sea
    names: {zh: 海底撈月}
    value: 1
    when: [last-tile-draw, {winning: 1p, not: replacement-tile}]
    unit: limit
    about: Won by drawing the live wall's last tile, the 1 of dots.
  carrying-pole:
    name: Scratching a Carrying Pole
    value: 1
    when: [robbing-kong, {winning: 2s}]
    unit: limit
    about: Won by robbing a kong of the 2 of bamboo.
  kong-upon-kong:
    name: Kong upon Kong
    names: {zh: 槓上槓}
    value: 1
    when: {flag: kong-upon-kong}
    unit: limit
    about: Won on the tile drawn after the second of two kongs in a row.
  easts-thirteenth-win:
    name: East's Thirteenth Win
    value: 1
    when: {flag: easts-thirteenth-win}
    unit: limit
    about: East wins for the thirteenth time in a row.
  four-kongs:
    name: Four Kongs
    names: {zh: 四槓}
    value: 1
    when: four-kongs
    aliases: [Fourfold Plenty]
    unit: limit
    about: Four kongs, exposed or concealed.
  buried-treasure:
    name: Buried Treasure
    names: {zh: 坎坎和}
    value: 1
    when: [all-pungs, nothing-exposed]
    unit: limit
    idea: four-concealed-pungs
    about: Four concealed pungs or kongs and a pair, won by self-draw.
  concealed-clear-suit:
    name: Concealed Clear Suit
    value: 1
    when: [full-flush, nothing-exposed]
    unit: limit
    about: One suit only, with nothing exposed, won by self-draw.
  three-great-scholars:
    name: Three Great Scholars
    value: 1
    when: [big-three-dragons, all-pungs]
    unit: limit
    idea: big-three-dragons
    about: Sets of all three dragons, and no chow.
  four-blessings:
    name: Four Blessings
    aliases: [Four Blessings Hovering over the Door]
    value: 1
    when: big-four-winds
    unit: limit
    about: Sets of all four winds.
  all-honours:
    name: All Honours
    names: {zh: 字一色}
    value: 1
    when: [all-honours, all-pungs]
    unit: limit
    about: Four sets and a pair of winds and dragons.
  heads-and-tails:
    name: Heads and Tails
    names: {zh: 清幺九}
    value: 1
    when: [all-terminals, all-pungs]
    unit: limit
    idea: all-terminals
    about: Four sets and a pair of ones and nines.
  imperial-jade:
    name: Imperial Jade
    names: {zh: 綠一色}
    value: 1
    when: [all-green, {shape: standard}]
    aliases: [All Green]
    unit: limit
    idea: all-green
    about: Only 2, 3, 4, 6 and 8 of bamboo and the green dragon. Chows are allowed, and the dragon is optional.
  nine-gates:
    name: Nine Gates
    names: {zh: 九蓮寶燈}
    value: 1
    when: [nine-gates, {option: dealt-hands-only, cases: {true: {flag: first-turn}, false: always}}]
    aliases: [Nine United Sons, Calling Nine Cards, Nine Sacred Lamps of Lotus, Calling Nine Tile Hand]
    unit: limit
    about: A concealed 1112345678999 of one suit, completed by any tile of it.
  wriggling-snake:
    name: Wriggling Snake
    value: 1
    when: wriggling-snake
    aliases: [The Wriggling Snake]
    unit: limit
    about: "One suit: sets of ones and nines, a pair of 2, 5 or 8, and two chows of the other ranks."
  thirteen-unique-wonders:
    name: Thirteen Unique Wonders
    names: {zh: 十三幺}
    value: 1
    when: thirteen-orphans
    aliases: [Thirteen Odds, The Thirteen Odds, Thirteen Grades of Imperial Treasure, Thirteen Odd Majors,
      Thirteen Terminals, Thirteen Unconnected, Thirteen Orphans]
    unit: limit
    about: One of every terminal and honour, and a second of one of them.

edges:
  - {source: four-blessings, target: big-four-winds, kind: implies}
  - {source: three-great-scholars, target: big-three-dragons, kind: implies}
  - {source: [four-kongs, buried-treasure, all-honours, heads-and-tails], target: no-chows, kind: implies}
  - {source: [nine-gates, concealed-clear-suit], target: one-suit-only, kind: implies}
  - {source: [nine-gates, wriggling-snake], target: concealed-clear-suit, why: it is the more exact name}
  - {source: one-suit-only, target: one-suit-with-honours, why: it is the dearer form}
  - {source: big-three-dragons, target: little-three-dragons, why: it is the dearer form}
  - {source: big-four-winds, target: little-four-winds, why: it is the dearer form}

penalties:
  false-win:
    name: False mahjong
    about: Houses differ, and no source that we follow gives a figure. Set one with `to-each`.
    dead-hand: true
    unconfirmed: true
    false-wins: [wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld, not-allowed]
