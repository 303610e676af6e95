title: Malaysian
unit: fan
units: {fan: {}}
uses: [liability]
seats: 3
tiles: dots honours animals faces 9a
jokers: {count: 4}
options:
  minimum: {default: 5, max: 10, about: Fan needed to win.}
  discarder-pays: {default: all, choices: [all, double]}
  limit-doubles: {default: true}
minimum: {option: minimum}
cap: 10
payments:
  discarder: {option: discarder-pays, cases: {all: 3, double: 2}}
  others: {option: discarder-pays, cases: {all: 0, double: 1}}
  self-draw: 2
shapes: {standard: {}, thirteen-orphans: {}}
flags:
  flower-replacement: {needs: [self-draw, bonus-tile], without: [replacement]}
  kong-upon-kong: {needs: [self-draw, two-kongs]}
tiers: [{id: ordinary}, {id: limit, single: true}]
patterns:
  half-flush: {value: 1, when: {has: honours}}
  full-flush: {value: 3, when: full-flush}
  all-chows: {value: 1, when: [all-chows, no-honours]}
  all-pungs: {value: 2, when: all-pungs}
  dragon-pung: {value: 1, when: dragon-pung}
  little-three-dragons: {value: 3, when: little-three-dragons}
  east-wind: {value: 1, when: {groups: {kind: pung, tiles: 1z}}}
  north-wind: {value: 1, when: {groups: {kind: pung, tiles: 4z}}}
  seat-wind: {value: 1, when: seat-wind}
  own-flower: {value: 1, when: own-flower}
  own-season: {value: 1, when: own-season}
  fourth-flower: {value: 1, when: {bonus: 4f}}
  fourth-season: {value: 1, when: {bonus: 8f}}
  all-flowers: {value: 4, when: all-flowers}
  all-seasons: {value: 4, when: all-seasons}
  animal: {value: 1, when: {each-bonus: animals}}
  face: {value: 1, when: {each-bonus: faces}}
  all-animals: {value: 1, when: {bonus: animals}}
  all-faces: {value: 1, when: {bonus: faces}}
  declared-fly: {value: 1, when: {each-bonus: 9a}}
  kong-replacement: {value: 1, when: replacement-tile}
  flower-replacement: {value: 1, when: {flag: flower-replacement}}
  robbing-kong: {value: 1, when: robbing-kong}
  big-three-dragons: {value: 10, when: big-three-dragons, tier: limit}
  little-four-winds: {value: 10, when: little-four-winds, tier: limit}
  big-four-winds: {value: 10, when: big-four-winds, tier: limit}
  all-honours: {value: 10, when: all-honours, tier: limit}
  four-kongs: {value: 10, when: four-kongs, tier: limit}
  concealed-pungs: {value: 10, when: [four-concealed-pungs, self-drawn], tier: limit}
  nine-gates: {value: 10, when: nine-gates-any-wait, tier: limit}
  thirteen-orphans: {value: 10, when: thirteen-orphans, tier: limit}
  no-flowers: {value: 10, when: {not: {each-bonus: flowers seasons animals faces}}, tier: limit}
  kong-upon-kong: {value: 10, when: {flag: kong-upon-kong}, tier: limit}
  last-tile: {value: 10, when: {flag: last-tile}, tier: limit}
  heavenly-hand: {value: 10, when: heavenly-hand, tier: limit}
  earthly-hand: {value: 10, when: {flag: first-turn, not: {seat: E}, any: [self-drawn, {discarder: E}]}, tier: limit}
  four-flies: {value: 10, when: {jokers: 4, any: [{shape: [standard, thirteen-orphans]}, {bonus: 9a}, [self-drawn, {flag: first-turn}]]}, tier: limit, everyone: true}
edges:
  - {source: little-three-dragons, target: dragon-pung, kind: implies}
  - {source: all-flowers, target: [own-flower, fourth-flower], kind: implies}
  - {source: all-seasons, target: [own-season, fourth-season], kind: implies}
  - {source: thirteen-orphans, target: four-flies}
