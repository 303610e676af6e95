title: One-suit harmonies
about: Says whether 14 digits are a valid hand, and lists every harmony that some arrangement shows.
unit: harmonies
units: {harmonies: {}}
bare-suit: m
selection: union
shapes: {standard: {}, seven-pairs: {}}

bars:
  one-suit: {when: {not: full-flush}, reason: the tiles are not all of one suit}

patterns:
  all-simples:
    names: {ja: 断幺九}
    value: 1
    when: all-simples
    about: No ones and no nines.
  all-pungs:
    names: {ja: 対々}
    value: 1
    when: all-pungs
    about: Four pungs and a pair.
  pinfu:
    names: {ja: 平和}
    value: 1
    when: all-chows
    about: Four chows and a pair.
  pure-straight:
    names: {ja: 一通}
    value: 1
    when: pure-straight
    about: The chows 123, 456 and 789.
  double-chow:
    names: {ja: 一盃口}
    value: 1
    when: pure-double-chow
    about: The same chow twice.
  twice-double-chow:
    names: {ja: 二盃口}
    value: 1
    when: twice-double-chow
    about: Two double chows.
  outside-hand:
    names: {ja: 純全}
    value: 1
    when: pure-outside-hand
    about: A one or a nine in every group.
  nine-gates:
    names: {ja: 九連宝燈}
    value: 1
    when: nine-gates-any-wait
    idea: nine-gates
    about: 1112345678999 and any other tile.
  seven-pairs:
    names: {ja: 七対子}
    value: 1
    when: seven-pairs
    about: Seven different pairs.

edges:
  - {source: all-pungs, target: double-chow, why: the tiles are read as pungs}
  - {source: twice-double-chow, target: double-chow, kind: implies}
  - {source: twice-double-chow, target: seven-pairs, why: the tiles are read as chows}
