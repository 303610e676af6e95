title: Taiwanese
about: The sixteen-tile game, won with five sets and a pair. No single standard exists, so most choices are options.
unit: tai
units: {tai: {}}
uses: [counters]

options:
  # The stakes and the game
  base: {default: 5, about: The part of every payment that does not depend on the hand (底).}
  tai-value: {default: 1, min: 1, about: What each tai adds to a payment.}
  minimum: {default: 0, max: 100, up-to: cap, about: "Tai needed to win, dealer tai aside."}
  cap: {default: 0, max: 1000, about: "The most tai that a hand can count, dealer tai aside; 0 or `none` for no cap."}
  door:
    default: E
    choices: [E, S, W, N]
    about: The seat that counts as East for seat winds and own flowers. East still deals.
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
  several-claims:
    default: nearest
    choices: [nearest, all-win]
    about: Who wins when several claim one discard.

  # Which patterns are played
  half-melded: {default: true, about: Half Melded counts.}
  last-tile-claim: {default: true, about: Last Discard counts.}
  robbing-flower: {default: true, about: Seven bonus tiles may rob the eighth.}
  four-kongs: {default: false, about: Four kongs add 8 tai.}
  pairs-and-pung: {default: false, about: "Seven pairs and a pung win, for 8 tai."}
  any-wind: {default: false, about: "Every wind pung is 1 tai, in place of Seat Wind and Round Wind."}
  any-flower: {default: false, about: "Every bonus tile is 1 tai, in place of Own Flower and Own Season."}

  # What they ask for
  all-chows-concealed: {default: true, about: Plain Hand may be concealed.}
  all-chows-honours-and-flowers: {default: false, about: Plain Hand may have a pair of honours and bonus tiles.}
  fifth-copy-wait: {default: false, about: A second wait spoils Single Wait even if the winner holds all four of it.}
  earthly-hand:
    default: first-draw
    choices: [first-draw, first-discard]
    about: Earthly Hand is won on the winner's first draw, or on East's first discard.

  # What adds to what
  flower-kong-adds-own: {default: false, about: The player's own tile counts beside All Flowers or All Seasons.}
  melded-hand-adds-wait: {default: false, about: Single Wait counts beside All Melded.}
  little-four-winds-adds-winds: {default: true, about: The wind pungs count beside Little Four Winds.}
  ready-adds-concealed: {default: true, about: Concealment counts beside Earthly Ready and Heavenly Ready.}

  # What they are worth
  flower-kong-tai: {default: 2, max: 100, about: The tai for all four flowers or all four seasons.}
  all-honours-tai: {default: 16, max: 100, about: The tai for All Honours.}
  earthly-ready-tai: {default: 8, max: 100, about: The tai for Earthly Ready.}
  heavenly-ready-tai: {default: 16, max: 100, about: The tai for Heavenly Ready.}
  human-hand-tai: {default: 16, max: 100, about: The tai for Human Hand; 0 where it is not played.}
  heavenly-hand-tai: {default: 24, min: 1, max: 100, about: The tai for Heavenly Hand.}
unconfirmed: [half-melded, last-tile-claim, all-chows-concealed, fifth-copy-wait, earthly-hand,
  melded-hand-adds-wait, little-four-winds-adds-winds, flower-kong-tai, all-honours-tai,
  earthly-ready-tai, heavenly-ready-tai, human-hand-tai, heavenly-hand-tai]

sets: 5
door: {option: door}
minimum: {option: minimum}
cap: {option: cap}
shapes: {standard: {}, pairs-and-pung: {if: pairs-and-pung}}

flags:
  replacement:
    about: Won on the replacement for a kong or a bonus tile.
    needs: [self-draw, kong-or-bonus-tile]
  earthly-ready:
    about: Declared ready within the first eight discards, before any call.
    needs: [closed]
  heavenly-ready:
    about: Declared ready with the tiles as dealt; East, on the first discard.
    needs: [closed]
    without: [earthly-ready]
  flower-win:
    about: Won at once with all eight bonus tiles. Write the sixteen tiles, with no winning tile.
    needs: [eight-bonus-tiles, no-winning-tile]

patterns:
  # Concealment and the winning tile
  self-draw:
    name: Self-Draw
    names: {zh: 自摸}
    aliases: [Self-Drawn, Self-Pick]
    value: 1
    when: self-drawn
    about: The winning tile came from the wall.
  concealed-hand:
    name: Concealed
    names: {zh: 門清}
    aliases: [Concealed Hand, 門前清]
    value: 1
    when: concealed-hand
    about: No meld. Concealed kongs are allowed, and the winning tile may be claimed.
  fully-concealed:
    name: Concealed Self-Draw
    names: {zh: 門清自摸}
    aliases: [Fully Concealed, Fully Concealed Hand, 門清一摸三, 不求人]
    value: 3
    when: fully-concealed
    about: No meld, and the winning tile came from the wall.
  single-wait:
    name: Single Wait
    names: {zh: 獨聽}
    aliases: [Only Wait, Edge Wait, Closed Wait, Pair Wait, 單吊, 單釣, 邊張, 中洞, 嵌張, 聽一洞]
    value: 1
    when: {option: fifth-copy-wait, cases: {true: only-wait, false: only-live-wait}}
    idea: only-place
    about: Only one kind of tile could complete the hand.
  half-melded:
    name: Half Melded
    names: {zh: 半求}
    aliases: [半求人]
    value: 1
    when: half-melded
    if: half-melded
    unconfirmed: true
    about: Five melded sets, and a pair completed from the wall.
  melded-hand:
    name: All Melded
    names: {zh: 全求人}
    aliases: [Melded Hand, 全求]
    value: 2
    when: melded-hand
    about: Five melded sets, and a pair completed by a claimed tile.
  robbing-kong:
    name: Robbing a Kong
    names: {zh: 搶槓}
    aliases: [Robbing the Kong, 搶槓胡]
    value: 1
    when: robbing-kong
    about: Won on the tile that another player adds to a melded pung.
  kong-replacement:
    name: Replacement Win
    names: {zh: 槓上開花}
    aliases: [Kong Replacement, Flower Replacement, 槓上花, 槓上自摸]
    value: 1
    when: replacement-tile
    about: Won on the tile drawn after a kong or a bonus tile.
  last-tile-draw:
    name: Last Draw
    names: {zh: 海底撈月}
    aliases: [Last Tile Draw, 海底自摸]
    value: 1
    when: last-tile-draw
    about: Won by drawing the wall's last tile.
  last-tile-claim:
    name: Last Discard
    names: {zh: 河底撈魚}
    aliases: [Last Tile Claim]
    value: 1
    when: last-tile-claim
    if: last-tile-claim
    unconfirmed: true
    about: Won on the discard after the wall's last tile.

  # Chows and pungs
  all-chows:
    name: Plain Hand
    names: {zh: 平胡}
    aliases: [All Chows, Ping Hu]
    value: 2
    when:
      - [all-chows, claimed, two-sided-wait]
      - {option: all-chows-honours-and-flowers, cases: {true: always, false: [no-honours, no-bonus-tiles]}}
      - {option: all-chows-concealed, cases: {true: always, false: {not: closed}}}
    idea: all-chows
    about: Five chows, won on a claimed tile at a two-sided wait, with no honour and no bonus tile.
  all-pungs:
    name: All Pungs
    names: {zh: 碰碰胡}
    aliases: [Pong Pong Hu, 對對胡]
    value: 4
    when: all-pungs
    about: Five pungs and a pair.
  three-concealed-pungs:
    name: Three Concealed Pungs
    names: {zh: 三暗刻}
    aliases: [三暗坎]
    value: 2
    when: three-concealed-pungs
    about: Three pungs made without a claimed tile.
  four-concealed-pungs:
    name: Four Concealed Pungs
    names: {zh: 四暗刻}
    aliases: [四暗坎]
    value: 5
    when: four-concealed-pungs
    about: Four pungs made without a claimed tile.
  five-concealed-pungs:
    name: Five Concealed Pungs
    names: {zh: 五暗刻}
    aliases: [五暗坎]
    value: 8
    when: five-concealed-pungs
    about: Five pungs made without a claimed tile. All Pungs and concealment add.
  four-kongs:
    name: Four Kongs
    names: {zh: 四槓}
    aliases: [四槓牌, 四槓子]
    value: 8
    when: four-kongs
    if: four-kongs
    unconfirmed: true
    about: Four kongs in a complete hand.
  pairs-and-pung:
    name: Seven Pairs and a Pung
    names: {zh: 嚦咕嚦咕}
    aliases: [Eight and a Half Pairs, Seven Pairs, Ligu Ligu, 八對半]
    value: 8
    when: {shape: pairs-and-pung}
    idea: seven-pairs
    if: pairs-and-pung
    unconfirmed: true
    about: Seven pairs and a pung, with no meld or kong. Four alike may be two pairs.

  # Suits
  half-flush:
    name: Half Flush
    names: {zh: 混一色}
    aliases: [Mixed One Suit, 湊一色]
    value: 4
    when: half-flush
    about: One suit together with honours.
  full-flush:
    name: Full Flush
    names: {zh: 清一色}
    aliases: [Pure One Suit]
    value: 8
    when: full-flush
    about: One suit, with no honours.
  all-honours:
    name: All Honours
    names: {zh: 字一色}
    aliases: [All Honors]
    value: {option: all-honours-tai}
    when: all-honours
    unconfirmed: true
    about: Only winds and dragons. All Pungs and the tai for winds and dragons add.

  # Winds and dragons
  seat-wind:
    name: Seat Wind
    names: {zh: 門風}
    aliases: [門風台, 自風]
    value: 1
    when: seat-wind
    if: not any-wind
    about: A pung of the player's own wind, counted from the `door`.
  round-wind:
    name: Round Wind
    names: {zh: 圈風}
    aliases: [Prevailing Wind, 圈風台, 場風]
    value: 1
    when: round-wind
    if: not any-wind
    about: A pung of the round's wind.
  wind-pung:
    name: Wind Pung
    names: {zh: 風牌}
    aliases: [見字, 見風]
    value: 1
    when: wind-pung
    if: any-wind
    about: Each pung of winds.
  dragon-pung:
    name: Dragon Pung
    names: {zh: 三元牌}
    aliases: [三元台]
    value: 1
    when: dragon-pung
    about: Each pung of dragons.
  little-three-dragons:
    name: Little Three Dragons
    names: {zh: 小三元}
    aliases: [Small Dragons]
    value: 4
    when: little-three-dragons
    about: Pungs of two dragons and a pair of the third.
  big-three-dragons:
    name: Big Three Dragons
    names: {zh: 大三元}
    aliases: [Big Dragons]
    value: 8
    when: big-three-dragons
    about: Pungs of all three dragons.
  little-four-winds:
    name: Little Four Winds
    names: {zh: 小四喜}
    aliases: [Small Winds]
    value: 8
    when: little-four-winds
    about: Pungs of three winds and a pair of the fourth.
  big-four-winds:
    name: Big Four Winds
    names: {zh: 大四喜}
    aliases: [Big Winds]
    value: 16
    when: big-four-winds
    about: Pungs of all four winds.

  # Flowers and seasons
  own-flower:
    name: Own Flower
    names: {zh: 正花}
    aliases: [Seat Flower]
    value: 1
    when: own-flower
    if: not any-flower
    about: The flower of the player's seat, counted from the `door`.
  own-season:
    name: Own Season
    names: {zh: 正花}
    aliases: [Seat Season, 正季]
    value: 1
    when: own-season
    if: not any-flower
    about: The season of the player's seat, counted from the `door`.
  bonus-tile:
    name: Bonus Tile
    names: {zh: 花牌}
    aliases: [見花]
    value: 1
    when: bonus-tiles
    if: any-flower
    about: Each flower and each season.
  all-flowers:
    name: All Flowers
    names: {zh: 花槓}
    aliases: [Flower Kong, Four Flowers, 梅蘭竹菊]
    value: {option: flower-kong-tai}
    when: all-flowers
    unconfirmed: true
    about: A flower kong of the four flowers.
  all-seasons:
    name: All Seasons
    names: {zh: 花槓}
    aliases: [Flower Kong, Season Kong, Four Seasons, 春夏秋冬]
    value: {option: flower-kong-tai}
    when: all-seasons
    unconfirmed: true
    about: A flower kong of the four seasons.
  eight-flowers:
    name: Eight Immortals
    names: {zh: 八仙過海}
    aliases: [Eight Flowers, Flower Win, 花胡]
    value: 8
    when: [eight-flowers, {any: [complete, [self-drawn, {flag: flower-win}]]}]
    idea: eight-flowers
    everyone: true
    about: All eight bonus tiles. They win at once, or add to a complete hand.
  robbing-flower:
    name: Seven Rob One
    names: {zh: 七搶一}
    aliases: [Robbing the Flower, Robbing a Flower]
    value: 8
    when: [eight-flowers, claimed, {flag: flower-win}]
    everyone: true
    if: robbing-flower
    about: Holds seven bonus tiles, and wins at once by taking the eighth from the player who draws it.

  # The first turns
  earthly-ready:
    name: Earthly Ready
    names: {zh: 地聽}
    value: {option: earthly-ready-tai}
    when: {flag: earthly-ready}
    unconfirmed: true
    about: Declared ready within the first eight discards, before any call.
  heavenly-ready:
    name: Heavenly Ready
    names: {zh: 天聽}
    value: {option: heavenly-ready-tai}
    when: {flag: heavenly-ready}
    unconfirmed: true
    about: Declared ready with the tiles as dealt; East, on the first discard.
  human-hand:
    name: Human Hand
    names: {zh: 人胡}
    aliases: [Blessing of Man]
    value: {option: human-hand-tai}
    when: won-before-first-draw
    idea: renhou
    if: human-hand-tai
    unconfirmed: true
    about: A player other than East wins on a discard, before drawing a tile.
  earthly-hand:
    name: Earthly Hand
    names: {zh: 地胡}
    aliases: [Blessing of Earth]
    value: 16
    when: {option: earthly-hand, cases: {first-draw: won-on-first-draw, first-discard: earthly-hand}}
    idea: {option: earthly-hand, cases: {first-draw: chiihou, first-discard: earthly-hand}}
    unconfirmed: true
    about: A player other than East wins on the first draw, or as the option `earthly-hand` says.
  heavenly-hand:
    name: Heavenly Hand
    names: {zh: 天胡}
    aliases: [Blessing of Heaven]
    value: {option: heavenly-hand-tai}
    when: heavenly-hand
    unconfirmed: true
    about: East wins before the first discard.

# Everything adds, but for these.
edges:
  - {source: fully-concealed, target: [self-draw, concealed-hand], kind: implies}
  - {source: half-melded, target: single-wait, why: &wait its tai include the wait}
  - {source: melded-hand, target: single-wait, why: *wait, if: not melded-hand-adds-wait}
  - {source: four-concealed-pungs, target: three-concealed-pungs, kind: implies}
  - {source: five-concealed-pungs, target: four-concealed-pungs, kind: implies}
  - {source: [little-three-dragons, big-three-dragons], target: dragon-pung, kind: implies}
  - {source: big-four-winds, target: [seat-wind, round-wind, wind-pung], kind: implies}
  - source: little-four-winds
    target: [seat-wind, round-wind, wind-pung]
    why: its tai include the wind pungs
    if: not little-four-winds-adds-winds
  - {source: all-flowers, target: own-flower, kind: implies, if: not flower-kong-adds-own}
  - {source: all-seasons, target: own-season, kind: implies, if: not flower-kong-adds-own}
  - source: eight-flowers
    target: [all-flowers, all-seasons, own-flower, own-season, bonus-tile]
    kind: implies
    shapes: [standard, pairs-and-pung]

  # With Concealed Self-Draw gone, a drawn tile earns Self-Draw again.
  - source: [human-hand, earthly-hand, heavenly-hand]
    target: [concealed-hand, fully-concealed, earthly-ready, heavenly-ready]
    why: a first-turn hand is concealed and ready by nature
  - {source: heavenly-hand, target: [single-wait, kong-replacement], why: a dealt hand has no winning tile of its own}
  - {source: earthly-hand, target: human-hand, why: it is the same win, if: earthly-hand = first-discard}
  - source: [earthly-ready, heavenly-ready]
    target: [concealed-hand, fully-concealed]
    why: its tai include concealment
    if: not ready-adds-concealed

  # No hand has both. A player who calls the lesser has only called too little.
  - {source: full-flush, target: half-flush, why: &dearer it is the dearer form}
  - {source: big-three-dragons, target: little-three-dragons, why: *dearer}
  - {source: big-four-winds, target: little-four-winds, why: *dearer}

penalties:
  false-win:
    name: False win
    about: Houses differ. This is the base and 8 tai to each opponent, with the dealer tai.
    reverse: 8
    redeal: true
    unconfirmed: true
    false-wins: [below-minimum, wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld,
      not-allowed]
