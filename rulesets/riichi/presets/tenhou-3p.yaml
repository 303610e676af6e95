extends: riichi:tenhou
title: Riichi, Tenhou, three players
about: The three-player rules (sanma) of the Tenhou server, checked against its game records.
options:
  start: 35000
  return: 40000
  goal: 40000
  uma: 20/0

seats: 3
tiles: 19m dots bamboo honours
melds: [pung, kong]
set-aside: 4z
# The red five of characters left the set with the plain ones.
red-fives: {option: red-fives, cases: {0: "", 3: 0p0s, 4: 00p0s}}

flags:
  replacement: {about: Won on the tile that replaces a kong or a kita., needs: [self-draw, kong-or-kita]}
  first-turn: {needs: [nothing-declared, no-kita]}
  # A kita before the riichi makes it a single one, and a kita after it ends ippatsu.
  ippatsu: {needs-with: {double-riichi: [no-kita]}}

patterns:
  kita:
    name: Kita
    names: {romaji: Kita, ja: 抜きドラ}
    aliases: [nuki dora, nuki, pei, pei dora, kita dora, north, north dora, 北, 北ドラ, 北抜き, 抜き, 抜き北,
      ヌキドラ, ペー, キタ, 拔北, 北宝牌, 拔北宝牌]
    value: 1
    when: set-aside
    bonus: true
    about: Each North set aside.
  rinshan-kaihou: {about: Won on the tile drawn after a quad or a kita.}
  # These need the middle characters.
  sanshoku-doujun: remove
  daisuurin: remove
