extends: riichi:ema-2016
title: Riichi, EMA 2025
about: The European Mahjong Association's rules of 2025, in force from January 2026.
options:
  kiriage: true
  double-wind-fu: 2
penalties:
  win-call-not-shown: {name: "Win called, tiles not shown", dead-hand: true}
  wrong-score-sheet: {name: Wrong score sheet before the last hand, after-game: 8000}
  wrong-final-sheet: {name: Wrong or unsigned final score sheet, after-game: 2000}
