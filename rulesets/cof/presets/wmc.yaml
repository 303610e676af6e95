title: Chinese Official, WMC 2006
about: The 2006 "Green Book" that European events follow, with the EMA's regulations.
options:
  two-concealed-kongs: 8
  melded-and-concealed-kong: 6
  fully-concealed-adds: true
  all-green-half-flush: true
  all-terminals-double-pung: true
  nine-gates-terminal-pung: false
  knitted-wait: pair-only
  seven-pairs-tile-hog: false
unconfirmed: [knitted-wait]

penalties:
  false-win:
    about: Declared below the minimum.
    false-wins: [below-minimum, not-allowed]
  invalid-hand:
    name: False win with an invalid hand
    about: Declared with tiles that are no winning hand.
    false-wins: [wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld]
  false-meld: {about: It may be corrected before the discard.}
  second-foul:
    about: An empty call, an early draw or a late pung, after a warning in the same session.
  win-call-not-shown: {name: "Win called, tiles not shown", dead-hand: true}
  winning-tile-not-taken: {name: Winning tile not taken before counting, deduction: 10}
  obstruction: {name: Obstruction, about: The referee may give up to 60., deduction: 10}
