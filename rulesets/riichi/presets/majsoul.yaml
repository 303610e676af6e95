title: Riichi, Mahjong Soul
about: The ranked four-player rules of Mahjong Soul.
options:
  double-yakuman: true
  kokushi-robs-concealed-kong: true
  liability-covers: yakuman
  several-ron: all-win
  abortive-draws: all-but-triple-ron
  return: 25000
  uma: 15/5
