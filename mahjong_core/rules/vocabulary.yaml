# What every ruleset can build on. Rule files are laid over this one.

flags:
  riichi: {about: The winner declared riichi., needs: [closed], by-choice: true}
  double-riichi: {about: Riichi was declared on the first turn., needs: [closed]}
  ippatsu: {about: Won within one turn of riichi., with: [riichi, double-riichi]}
  last-tile: {about: "Won on the wall's last tile, or on the discard after it."}
  replacement: {about: Won on a kong's replacement tile., needs: [self-draw, kong]}
  robbing-kong: {about: Won on a tile added to a pung., needs: [discard, only-copy]}
  last-of-kind: {about: The other three copies are visible., needs: [none-concealed]}
  first-turn:
    about: Won in the first go-around, before any call.
    needs: [closed]
    without: [last-tile, robbing-kong]
  original-call: {about: The hand was ready from the first discard and never changed.}

# Each idea is written once. A detector tells the plain truth; the graph removes what is implied.
detectors:
  # Concealment and the winning tile
  closed: {groups: {state: melded, max: 0}}
  concealed-hand: closed
  nothing-declared: {groups: {state: declared, max: 0}}
  fully-concealed: [closed, self-drawn]
  claimed: {not: self-drawn}
  complete: {groups: {wait: [two-sided, edge, closed, pair, pung, other]}}
  two-sided-wait: {groups: {wait: two-sided}}
  edge-wait: {groups: {wait: edge}}
  closed-wait: {groups: {wait: closed}}
  pair-wait: {groups: {wait: pair}}
  all-melded: {shape: standard, is: pair-wait, groups: {kind: [chow, pung], state: concealed, max: 0}}
  melded-hand: [all-melded, claimed]
  half-melded: [all-melded, self-drawn]
  last-tile-draw: [self-drawn, {flag: last-tile}]
  last-tile-claim: [claimed, {flag: last-tile}]
  replacement-tile: {flag: replacement}
  robbing-kong: {flag: robbing-kong}
  heavenly-hand: [self-drawn, {flag: first-turn, seat: E}]
  earthly-hand: [claimed, {flag: first-turn, discarder: E, not: {seat: E}}]
  won-on-first-draw: [self-drawn, {flag: first-turn, not: {seat: E}}]
  earthly-hand-or-first-draw: {any: [earthly-hand, won-on-first-draw]}
  won-before-first-draw: [claimed, nothing-declared, {flag: first-turn}, discarder-sits-before]
  discarder-sits-before:
    any: [{discarder: E}, {seat: W, discarder: S}, {seat: N}]

  # The tiles present
  no-honours: {only: suited}
  all-simples: {only: simples}
  all-majors: {only: majors}
  all-terminals: {only: terminals}
  all-honours: {only: honours}
  all-green: {only: 23468s 6z}
  half-flush: {suits: 1, has: honours}
  full-flush: [no-honours, {suits: 1}]
  nine-gates: [full-flush, nothing-declared, {waiting: 1112345678999}]
  nine-gates-any-wait: [full-flush, nothing-declared, {holding: 1112345678999}]

  # Shapes
  seven-pairs: {shape: seven-pairs}
  thirteen-orphans: {shape: thirteen-orphans}
  all-pungs: {shape: standard, groups: {kind: chow, max: 0}}
  all-chows: {shape: standard, groups: {kind: pung, max: 0}}
  outside-hand: {shape: standard, groups: {without: majors, max: 0}}
  pure-outside-hand: {shape: standard, groups: {without: terminals, max: 0}}
  valueless-pair: {groups: {kind: pair, tiles: dragons seat-wind round-wind, max: 0}}

  # Pungs and kongs
  two-concealed-pungs: {groups: {kind: pung, state: concealed, min: 2}}
  three-concealed-pungs: {groups: {kind: pung, state: concealed, min: 3}}
  four-concealed-pungs: {groups: {kind: pung, state: concealed, min: 4}}
  five-concealed-pungs: {groups: {kind: pung, state: concealed, min: 5}}
  kong: {each: {kind: kong}}
  four-alike: {each-four: suited honours}
  one-kong: {groups: {kind: kong, min: 1}}
  two-kongs: {groups: {kind: kong, min: 2}}
  three-kongs: {groups: {kind: kong, min: 3}}
  four-kongs: {groups: {kind: kong, min: 4}}
  dragon-pung: {each: {kind: pung, tiles: dragons}}
  seat-wind: {each: {kind: pung, tiles: seat-wind}}
  round-wind: {each: {kind: pung, tiles: round-wind}}
  wind-pung: {each: {kind: pung, tiles: winds}}
  two-dragon-pungs: {groups: {kind: pung, tiles: dragons, min: 2}}
  little-three-dragons: [two-dragon-pungs, {groups: {kind: pair, tiles: dragons}}]
  big-three-dragons: {groups: {kind: pung, tiles: dragons, min: 3}}
  little-three-winds: [{groups: {kind: pung, tiles: winds, min: 2}}, {groups: {kind: pair, tiles: winds}}]
  three-wind-pungs: {groups: {kind: pung, tiles: winds, min: 3}}
  little-four-winds: [three-wind-pungs, {groups: {kind: pair, tiles: winds}}]
  big-four-winds: {groups: {kind: pung, tiles: winds, min: 4}}

  # Related sets: a letter stands for a suit, and the ranks may slide up together.
  pure-double-chow: {sets: 123a 123a}
  twice-double-chow: {sets: 123a 123a + 123a 123a}
  pure-triple-chow: {sets: 123a 123a 123a}
  quadruple-chow: {sets: 123a 123a 123a 123a}
  mixed-triple-chow: {sets: 123a 123b 123c}
  pure-straight: {sets: 123a 456a 789a}
  little-triple-pung: {sets: 111a 111b 11c}
  triple-pung: {sets: 111a 111b 111c}
  pure-shifted-pungs: {sets: 111a 222a 333a}
  four-pure-shifted-pungs: {sets: 111a 222a 333a 444a}

  # Tiles that earn by themselves
  dora: {each-indicated: dora}
  ura-dora: {each-indicated: ura}
  red-fives: {each-red: suited}

  # Flowers and seasons
  bonus-tiles: {each-bonus: flowers seasons}
  no-bonus-tiles: {not: bonus-tiles}
  own-flower: {bonus: own-flower}
  own-season: {bonus: own-season}
  all-flowers: {bonus: flowers}
  all-seasons: {bonus: seasons}
  eight-flowers: {bonus: flowers seasons}

  # Animals
  animal: {each-bonus: animals}
  all-animals: {bonus: animals}
