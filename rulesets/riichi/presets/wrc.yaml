title: Riichi, WRC 2025
about: The World Riichi Championship's rules of 2025.
options:
  red-fives: 0
  kiriage: true
  renhou: mangan
  double-wind-fu: 2
  nagashi-mangan: none
  liability: dragons-winds-kongs
  liability-covers: yakuman
  liable-ron-counters: discarder
  several-ron: head-bump
  abortive-draws: none
  riichi-kong: always-pung
  start: 30000
  uma: 15/5
  ties: shared
  leftover-sticks: lost
  busting: false
  agari-yame: false
  west-round: false
  chombo: 30
  win-voids-chombo: true
  disqualified: left-out
unconfirmed: [rinshan-tsumo-fu]
penalties:
  dead-hand: {about: "The hand cannot call or win, and is noten."}
  wrong-tile-count:
    name: Chombo for too many or too few tiles
    after-game: &after-game {option: chombo, cases: {none: 0, 20: 20000, 30: 30000, reverse-mangan: 0}}
    reverse: &reverse {option: chombo, cases: {none: 0, 20: 0, 30: 0, reverse-mangan: 5}}
    redeal: true
    if: not chombo = none
  win-call-not-shown:
    name: Chombo for a win called and not shown
    after-game: *after-game
    reverse: *reverse
    redeal: true
    if: not chombo = none
  late-minute:
    name: One minute late
    about: After ten minutes a substitute plays.
    after-game: 1000
  missed-game: {name: Missed game, about: It stands for the whole result., after-game: 30000}
  obstruction: {name: Obstruction, about: Repeated small offences., after-game: 5000}
  call-with-dead-hand: {name: Call with a hand known to be dead, after-game: 30000}
  wrong-score-sheet: {name: Wrong score sheet before the last hand, after-game: 8000}
  wrong-final-sheet: {name: Wrong or unsigned final score sheet, after-game: 2000}
