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
  busting: false
  agari-yame: false
  west-round: false
  chombo: 20
unconfirmed: [double-wind-fu, rinshan-tsumo-fu, kokushi-robs-concealed-kong]
penalties:
  late-minute: {name: One minute late, after-game: 1000, unconfirmed: true}
  obstruction: {name: Obstruction, after-game: 8000, unconfirmed: true}
  serious-obstruction: {name: Serious obstruction, after-game: 12000, unconfirmed: true}
