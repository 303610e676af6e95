title: Chinese Official, WMC 2006
about: The 2006 "Green Book" that European events follow, as known from quotations of it.
options:
  two-concealed-kongs: 8
  melded-and-concealed-kong: 6
  fully-concealed-adds: true
  all-green-half-flush: true
  all-terminals-double-pung: true
  nine-gates-terminal-pung: false
  knitted-wait: pair-only
  seven-pairs-tile-hog: false

# The book's own penalty chapter was not obtainable: these are the 1998 figures.
penalties:
  false-win:
    about: Declared below the minimum.
    false-wins: [below-minimum, not-allowed]
    unconfirmed: true
  invalid-hand:
    name: False win with an invalid hand
    about: Declared with tiles that are no winning hand.
    false-wins: [wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld]
    unconfirmed: true
  winning-tile-not-taken: {name: Winning tile not taken before counting, deduction: 10}
  second-foul: {unconfirmed: true}
  third-foul: {unconfirmed: true}
  fourth-foul: {unconfirmed: true}
  late: {unconfirmed: true}
  very-late: {unconfirmed: true}
