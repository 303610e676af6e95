title: Hong Kong Mahjong Association
about: The Association's general rules of 2025, known through a quotation of their clauses.
options:
  cap: 10                               # principle 4
  table-scale: 4
  robbed-kong: self-draw
  liability: self-draw
  nine-gates-wait: any-if-self-drawn    # 6.11
  concealed-pungs-with-kongs: false     # 6.4
  kong-upon-kong: true
unconfirmed: [minimum, flowers-outside-minimum, concealed-hand-with-kongs]

patterns:
  concealed-hand:                       # 1.12
    if: not flowers
  last-tile:                            # 1.11
    when: last-tile-draw
    about: Won by drawing the wall's last tile.

  # Every limit hand is 10 (principle 4).
  all-honours: &limit {value: 10, tier: limit, unconfirmed: false}
  all-terminals: *limit
  nine-gates: *limit
  big-four-winds: *limit
  four-kongs: *limit
  thirteen-orphans: *limit
  heavenly-hand: *limit
  earthly-hand: *limit
  little-four-winds: *limit             # 6.2
  concealed-pungs: *limit               # 6.4
  kong-upon-kong: *limit                # 6.10
  # 6.12. It stays in the tier `flowers`, which wins without a complete hand.
  eight-flowers: {value: 10, if: flowers}

edges:
  # The ordinary count competes with a limit hand, so it keeps all its faan.
  - {source: concealed-pungs, target: [all-pungs, concealed-hand], remove: true}
