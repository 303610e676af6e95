extends: riichi:tenhou-3p
title: Riichi, Mahjong Soul, three players
about: The ranked three-player rules (sanma) of Mahjong Soul.
options:
  # As with four players
  double-yakuman: true
  kokushi-robs-concealed-kong: true
  liability-covers: yakuman
  several-ron: all-win
  abortive-draws: all-but-triple-ron
  # With three
  return: 35000
  uma: 15/0
