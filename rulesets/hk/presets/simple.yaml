title: Hong Kong, simple list
about: A short list in which everything stacks, with no minimum and a cap of 10.
options:
  minimum: 0
  cap: 10
  table: banded
  table-scale: 4
  discarder-pays: half
  seven-pairs: true
unconfirmed: [table]

patterns:
  seven-pairs: {unconfirmed: true}
  full-flush: {value: 6}
  little-three-dragons: {value: 4, called-with: {}, about: "Pungs of two dragons and a pair of the third, their own faan included."}
  concealed-pungs: {value: 10, unconfirmed: false}
  big-three-dragons: {value: 10, called-with: {}}
  little-four-winds: {value: 10, unconfirmed: false}
  big-four-winds: &ten {value: 10, tier: ordinary, unconfirmed: false}
  four-kongs: *ten
  all-honours: *ten
  all-terminals: *ten
  nine-gates: *ten
  thirteen-orphans: *ten
  concealed-hand: remove
  mixed-terminals: remove
  heavenly-hand: remove
  earthly-hand: remove
  quick-hand:
    name: Quick Hand
    value: 10
    when: [self-drawn, {flag: first-turn}]
    idea: heavenly-hand
    about: Any seat wins on its first draw.
  jade-dragon:
    name: Jade Dragon
    value: 10
    when: [all-pungs, {groups: {kind: pung, tiles: dragons}}, {only: bamboo 6z}]
    about: A pung of green dragons, with three pungs and a pair of bamboo.
  ruby-dragon:
    name: Ruby Dragon
    value: 10
    when: [all-pungs, {groups: {kind: pung, tiles: dragons}}, {only: characters 7z}]
    about: A pung of red dragons, with three pungs and a pair of characters.
  pearl-dragon:
    name: Pearl Dragon
    value: 10
    when: [all-pungs, {groups: {kind: pung, tiles: dragons}}, {only: dots 5z}]
    about: A pung of white dragons, with three pungs and a pair of dots.

edges:
  - {source: little-three-dragons, target: dragon-pung, kind: implies}
  - {source: concealed-pungs, target: all-pungs, remove: true}
  - {source: all-flowers, target: own-flower, remove: true}
  - {source: all-seasons, target: own-season, remove: true}

penalties:
  false-win:
    about: The points for 2 faan to each opponent, never doubled. The deal is played again.
    worth: 2
    unconfirmed: false
