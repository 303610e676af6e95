title: Chinese Classical, British
about: The British Mah-Jong Association's rules, with one chow at most and scores for fishing.
options:
  one-chow: true
  original-call-twice: {default: false, about: A winner's Original Call earns a second double.}
unconfirmed: [dealer-repeats-on-draw, original-call-twice]

losers-four: kong
shapes:
  seven-pairs: {settings: {distinct: false, tiles: majors}}
  # The patterns below give these. Listed here, their tiles still win if a club removes one.
  knitting: {}
  triple-knitting: {}
  snake: {}

bars:
  chows:
    if: one-chow
    when: {groups: {kind: chow, min: 2}, not: gates-of-heaven}
    reason: more than one chow

# A special hand replaces the ordinary score where it is worth more. Bonus tiles add to either.
tiers:
  - {id: ordinary, shapes: standard}
  - id: purity
    competes: true
    keeps: [mahjong, winning-from-wall, exposed-minor-pung, exposed-major-pung, concealed-minor-pung,
      concealed-major-pung, exposed-minor-kong, exposed-major-kong, concealed-minor-kong,
      concealed-major-kong]
  - {id: limit, unit: limit, competes: true, single: true}

detectors:
  gates-of-heaven:
    - nine-gates-any-wait
    - {not: {each-four: terminals}}
    - {any: [self-drawn, {winning: terminals}]}
    - {option: dealt-hands-only, cases: {true: {flag: first-turn}, false: always}}

patterns:
  only-place: remove
  fishing-the-eyes-minor: remove
  fishing-the-eyes-major: remove
  no-score-hand: remove
  three-concealed-pungs: remove
  little-three-dragons: remove
  big-three-dragons: remove
  little-four-winds: remove
  big-four-winds: remove
  own-flower-and-season: remove
  one-suit-only: remove
  carrying-pole: remove
  easts-thirteenth-win: remove
  concealed-clear-suit: remove
  nine-gates: remove

  concealed-hand:
    when: [nothing-exposed, {has: honours}]
    about: No group is exposed, and the hand has an honour.
  winning-from-wall: {unconfirmed: true}
  original-call:
    everyone: true
    about: The hand was ready after its first discard, and never changed. A loser earns it too.
  original-call-won:
    name: Winning with Original Call
    value: 1
    when: {flag: original-call}
    unit: doubles
    if: original-call-twice
    unconfirmed: true
    about: A second double for an Original Call that wins.
    example: {hand: "234m 555p 777s 33s 88p +8p", flags: [original-call]}

  # Bonus tiles, and all that doubles them
  bonus-tile: &bonus {tier: any, bonus: true}
  last-discard: *bonus
  all-flowers: {value: 2, tier: any, bonus: true}
  all-seasons: {value: 2, tier: any, bonus: true}
  own-flower:
    name: Own Flower
    value: 1
    when: own-flower
    unit: doubles
    everyone: true
    tier: any
    bonus: true
    about: The flower of the player's seat.
  own-season:
    name: Own Season
    value: 1
    when: own-season
    unit: doubles
    everyone: true
    tier: any
    bonus: true
    about: The season of the player's seat.

  # Special hands
  purity:
    name: Purity
    value: 3
    when: [all-pungs, full-flush]
    fishing: 3
    unit: doubles
    tier: purity
    idea: full-flush
    about: Four pungs or kongs and a pair of one suit. Its points are doubled three times.
  # Beside a special hand, Last Discard doubles only the bonus tiles.
  purity-last-discard:
    name: Purity on the Last Discard
    value: 1
    when: [all-pungs, full-flush, last-tile-claim, {in-force: purity}, {in-force: last-discard}]
    unit: doubles
    tier: purity
    about: The last discard doubles Purity's points a fourth time.
  all-pair-honours:
    name: All Pair Honours
    value: 0.5
    when: [seven-pairs, all-majors]
    idea: seven-pairs
    fishing: 0.2
    unit: limit
    about: Seven pairs of terminals and honours. Four alike make two pairs.
  knitting:
    name: Knitting
    value: 0.5
    hand: "?ab ?ab ?ab ?ab ?ab ?ab ?ab"
    fishing: 0.2
    unit: limit
    about: Seven couples, each one rank in the same two suits.
  triple-knitting:
    name: Triple Knitting
    value: 0.5
    hand: "?abc ?abc ?abc ?abc ?ab"
    fishing: 0.2
    unit: limit
    about: Four trios, each one rank in all three suits, and one rank in two suits.
  gates-of-heaven:
    name: Gates of Heaven
    value: 1
    when: gates-of-heaven
    fishing: 0.4
    unit: limit
    idea: nine-gates
    unconfirmed: true
    about: A concealed 1112345678999 and one of 2 to 8, in one suit. A claimed last tile must be the 1 or 9.
  buried-treasure:
    when: [all-pungs, nothing-declared, {suits: 1}]
    fishing: 0.4
    about: Four pungs and a pair, nothing declared, in one suit with or without honours.
    unconfirmed: true
  wriggling-snake:
    hand: "11a 23456789a NEWS"
    shape: snake
    fishing: 0.4
    idea: british-snake
    about: 1123456789 of one suit, and one of each wind.
  imperial-jade:
    when: [all-green, all-pungs]
    fishing: 0.4
    about: Four pungs or kongs and a pair, all of green tiles.
    unconfirmed: true
  all-honours: &fished {fishing: 0.4}
  heads-and-tails: *fished
  three-great-scholars: *fished
  four-blessings: *fished
  four-kongs: *fished
  thirteen-unique-wonders: *fished

edges:
  - {source: all-flowers, target: own-flower, kind: implies}
  - {source: all-seasons, target: own-season, kind: implies}
  # The ordinary count competes with a special hand, so it keeps all its doubles.
  - {source: [four-kongs, buried-treasure, all-honours, heads-and-tails], target: no-chows, remove: true}
