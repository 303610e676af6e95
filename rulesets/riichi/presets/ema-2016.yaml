title: Riichi, EMA 2016
about: The European Mahjong Association's rules of 2016.
options:
  red-fives: 0
  counted-yakuman: false
  yakuman-add: false
  renhou: mangan
  nagashi-mangan: none
  kokushi-robs-concealed-kong: true
  liable-ron-counters: discarder
  several-ron: all-win
  several-ron-counters: each
  several-ron-sticks: own-first
  abortive-draws: none
  riichi-kong: always-pung
  start: 30000
  uma: 15/5
  ties: shared
  leftover-split: equal
  busting: false
  agari-yame: false
  west-round: false
  chombo: 20
  win-voids-chombo: true
penalties:
  chombo:
    about: >-
      A false win shown, riichi without tenpai, an illegal kong after riichi, a call with a dead
      hand, or too many tiles exposed.
  dead-hand:
    about: >-
      A wrong tile count, a false set, or a claimed tile not taken in time. The hand cannot call
      or win, and is noten.
  wrong-tile-count: {name: Too many or too few tiles, dead-hand: true}
  late-minute:
    name: One minute late
    about: After ten minutes a substitute plays.
    after-game: 1000
  missed-game:
    name: Missed game
    about: It stands for the whole result, 15,000 and the last uma. Lateness is not added.
    after-game: 30000
  obstruction: {name: Obstruction, about: "The referee may give 12,000 instead.", after-game: 8000}
  serious-obstruction:
    name: Serious obstruction
    about: The referee may give up to 48,000.
    after-game: 12000
