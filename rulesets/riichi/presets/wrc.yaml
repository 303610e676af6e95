title: Riichi, WRC 2025
about: The World Riichi Championship's rules of 2025.
options:
  red-fives: 0
  kiriage: true
  renhou: mangan
  double-wind-fu: 2
  nagashi-mangan: none
  liability: dragons-winds-kongs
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
unconfirmed: [rinshan-tsumo-fu, liability, liable-ron-counters, chombo]
penalties:
  chombo: {unconfirmed: true}
  late-minute: {name: One minute late, after-game: 1000, unconfirmed: true}
