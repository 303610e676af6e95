title: Riichi, M.League
about: The rules of Japan's professional team league.
options:
  kiriage: true
  counted-yakuman: false
  double-wind-fu: 2
  nagashi-mangan: none
  liability: dragons-winds-kongs
  liability-covers: yakuman
  several-ron: head-bump
  abortive-draws: none
  riichi-kong: always-pung
  uma: 30/10
  ties: shared
  busting: false
  agari-yame: false
  west-round: false
  chombo: 20
unconfirmed: [rinshan-tsumo-fu]
