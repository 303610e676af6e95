extends: riichi:ema-2016
title: Riichi, EMA 2025
about: The European Mahjong Association's rules of 2025, in force from January 2026.
options:
  kiriage: true
  double-wind-fu: 2
unconfirmed: []
