title: Riichi
default-preset: tenhou
compared: 2
unit: points
units: {han: {}, fu: {apart: true}}
uses: [counters, liability, furiten]
red-fives: {option: red-fives, cases: {0: "", 3: 0m0p0s, 4: 0m00p0s}}

# The defaults are Tenhou's.
options:
  # The hand
  red-fives: {default: 3, choices: [0, 3, 4], about: "Red fives in the set; with 4, two are dots. Three players have one fewer."}
  open-tanyao: {default: true, about: All simples counts in an open hand.}
  kiriage: {default: false, about: 4 han 30 fu and 3 han 60 fu round up to a mangan.}
  counted-yakuman: {default: true, about: "13 ordinary han are a yakuman, not a sanbaiman."}
  yakuman-add: {default: true, about: Different yakuman in one hand add up.}
  double-yakuman:
    default: false
    about: Suuankou on a pair wait, the widest kokushi and chuuren, and daisuushii count twice.
  renhou: {default: none, choices: [none, mangan, yakuman], about: What renhou is worth.}
  double-wind-fu: {default: 4, choices: [2, 4], about: Fu for a pair that is both seat and round wind.}
  rinshan-tsumo-fu: {default: 2, choices: [0, 2], about: Fu for self-draw on a replacement tile.}
  pinfu-tsumo-fu: {default: 20, choices: [20, 30], about: Fu of a self-drawn pinfu.}
  nagashi-mangan: {default: any, choices: [any, closed, none], about: Which hands can have nagashi mangan.}
  kokushi-robs-concealed-kong: {default: false, about: Thirteen orphans may rob a concealed kong.}
  riichi-kong:
    default: same-waits
    choices: [same-waits, always-pung]
    about: A kong after riichi must keep the waits; or its tiles must also be a pung in every reading.
  # Local yaku
  isshoku-sanjun: {default: false, about: Three identical sequences.}
  sanrenkou: {default: false, about: Three chained sets.}
  suurenkou: {default: false, about: Four chained sets.}
  isshoku-suujun: {default: false, about: Four identical sequences.}
  daichisei: {default: false, about: Seven pairs of honours.}
  daisharin: {default: false, about: The chariot in dots.}
  daichikurin: {default: false, about: The chariot in bamboo.}
  daisuurin: {default: false, about: The chariot in characters.}
  # Payments
  missing-share:
    default: lost
    choices: [lost, split]
    about: With three players, the fourth seat's share of a self-draw is lost, or the two losers split it.
  liability:
    default: dragons-winds
    choices: [none, dragons-winds, dragons-winds-kongs]
    about: The yakuman for which a feeder is liable.
  liability-covers:
    default: hand
    choices: [hand, yakuman]
    about: A feeder answers for the whole hand, or only for the yakuman fed.
  liable-ron-counters:
    default: liable
    choices: [liable, discarder]
    about: Who pays the counters when a fed hand wins on another's discard.
  several-ron:
    default: two-win
    choices: [all-win, two-win, head-bump]
    about: Claims on one discard. With two-win, three abort the deal; with head-bump, the nearest wins.
  several-ron-counters:
    default: nearest
    choices: [nearest, each]
    about: Which of several winners get the counters.
  several-ron-sticks:
    default: nearest
    choices: [nearest, own-first]
    about: The nearest winner takes all sticks, or each winner's own is returned first.
  # The game
  length: {default: south, choices: [east, south], about: The last scheduled round.}
  abortive-draws:
    default: all
    choices: [all, all-but-triple-ron, none]
    about: Nine terminals, four winds, four riichi, four kongs and triple ron.
  start: {default: 25000, about: Each player's points at the start.}
  return: {default: 30000, about: The score that counts as even; the excess over the start is the oka.}
  goal: {default: 30000, about: The score that ends a game in its last deal or its extra round.}
  uma:
    default: 20/10
    form: '[0-9]{1,3}/[0-9]{1,3}|[-+]?[0-9]{1,3}(\.[0-9])?([/,] ?[-+]?[0-9]{1,3}(\.[0-9])?){2,3}'
    about: Thousands that fourth pays first, and that third pays second; or each place's own, as 30/10/-15/-25.
  rounding:
    default: none
    choices: [none, whole]
    about: With whole, final scores are first rounded to thousands.
  ties: {default: seat-order, choices: [seat-order, shared], about: How equal scores are placed.}
  leftover-sticks: {default: first, choices: [first, lost], about: Sticks on the table at the end.}
  leftover-split:
    default: hundreds
    choices: [hundreds, equal]
    about: Three tied leaders take 400, 300 and 300 of a leftover stick, or 333 each.
  busting: {default: true, about: A score below zero ends the game.}
  agari-yame: {default: true, about: "A leading dealer's win or tenpai in the last deal ends the game."}
  west-round: {default: true, about: An extra round is played while nobody has the goal.}
  chombo:
    default: none
    choices: [none, 20, 30, reverse-mangan]
    about: Thousands taken after uma, a mangan paid out, or none where software prevents it.
  win-voids-chombo: {default: false, about: A chombo costs nothing if another player wins at the same time.}
  # A tournament
  score-step: {default: 100, min: 1, about: A final score that is entered must be a multiple of this.}
  disqualified:
    default: last
    choices: [last, left-out]
    about: A disqualified player is ranked last, or left out of the standings.

shapes: {standard: {}, seven-pairs: {}, thirteen-orphans: {}}

flags:
  ippatsu: {without: [replacement]}
  replacement: {without: [last-tile, first-turn]}
  robbing-kong: {needs: [discard, only-copy, no-indicator], without: [last-tile, first-turn]}
  first-turn: {needs: [nothing-declared], without: [last-tile, riichi, double-riichi]}
  robbing-concealed-kong:
    about: Thirteen orphans wins on a tile of a concealed kong.
    needs: [discard, only-copy, no-indicator]
    without: [last-tile]
  nagashi-mangan:
    about: The deal is drawn, and the player discarded only terminals and honours, none called.
    needs: [no-winning-tile]

bars:
  concealed-kong:
    when: {flag: robbing-concealed-kong, not: thirteen-orphans}
    reason: only thirteen orphans may rob a concealed kong
  concealed-kong-at-all:
    if: not kokushi-robs-concealed-kong
    when: {flag: robbing-concealed-kong}
    reason: these rules let no hand rob a concealed kong

tiers:
  - id: ordinary
  - {id: mangan, competes: true}
  - id: nagashi
  - {id: yakuman, step: 13, single: {option: yakuman-add, cases: {true: false, false: true}}}

detectors:
  counts-fu: {not: seven-pairs}
  no-fu-shape: [all-chows, valueless-pair, {groups: {wait: two-sided}}]
  seat-wind-pair: {groups: {kind: pair, tiles: seat-wind}}

patterns:
  riichi:
    name: Riichi
    names: {romaji: Riichi, ja: 立直}
    aliases: [reach, men, リーチ, リー, メン]
    value: 1
    when: {flag: [riichi, double-riichi]}
    about: The closed hand was declared ready.
  double-riichi:
    name: Double riichi
    names: {romaji: Double riichi, ja: ダブル立直}
    aliases: [daburu riichi, dabu riichi, daburii, double reach, ダブルリーチ, ダブリー, Wリーチ, 両立直]
    value: 2
    when: {flag: double-riichi}
    about: Riichi on the first discard, before any call.
  ippatsu:
    name: Ippatsu
    names: {romaji: Ippatsu, ja: 一発}
    aliases: [one shot, イッパツ, 即, ソク]
    value: 1
    when: {flag: ippatsu}
    about: Won within one turn of riichi, with no call between.
  menzen-tsumo:
    name: Menzen tsumo
    names: {romaji: Menzen tsumo, ja: 門前清自摸和}
    aliases: [tsumo, closed tsumo, menzenchin tsumohou, closed self-draw, fully concealed hand,
      メンゼンツモ, 門前ツモ, 門前自摸, 門清自摸, 門前清自摸]
    value: 1
    when: fully-concealed
    about: A closed hand, won by self-draw.
  pinfu:
    name: Pinfu
    names: {romaji: Pinfu, ja: 平和}
    aliases: [no fu, pinhu, pin, ピンフ, ピン]
    value: 1
    when: no-fu-shape
    closed-only: true
    idea: all-chows
    about: Four sequences, a pair worth no fu, and a two-sided wait.
  tanyao:
    name: All simples
    names: {romaji: Tanyao, ja: 断幺九}
    aliases: [tanyaochuu, tan, kuitan, タンヤオ, タン, クイタン, 喰いタン, 断幺, 断ヤオ]
    value: 1
    when: all-simples
    closed-only: {option: open-tanyao, cases: {true: false, false: true}}
    about: No terminals and no honours.
  iipeikou:
    name: Pure double sequence
    names: {romaji: Iipeikou, ja: 一盃口}
    aliases: [iipeiko, two identical sequences, イーペーコー, イーペイコウ, イーペー]
    value: 1
    when: pure-double-chow
    closed-only: true
    about: The same sequence twice.
  haku:
    name: White dragon
    names: {romaji: Haku, ja: 役牌 白}
    aliases: [yakuhai haku, 白, white dragon set]
    value: 1
    when: {groups: {kind: pung, tiles: 5z}}
    idea: dragon-pung
    about: A set of white dragons.
  hatsu:
    name: Green dragon
    names: {romaji: Hatsu, ja: 役牌 發}
    aliases: [yakuhai hatsu, 發, 発, green dragon set]
    value: 1
    when: {groups: {kind: pung, tiles: 6z}}
    idea: dragon-pung
    about: A set of green dragons.
  chun:
    name: Red dragon
    names: {romaji: Chun, ja: 役牌 中}
    aliases: [yakuhai chun, 中, red dragon set]
    value: 1
    when: {groups: {kind: pung, tiles: 7z}}
    idea: dragon-pung
    about: A set of red dragons.
  seat-wind:
    name: Seat wind
    names: {romaji: Jikaze, ja: 自風牌}
    aliases: [自風, seat wind set, ジカゼ]
    value: 1
    when: seat-wind
    about: A set of the player's own wind.
  round-wind:
    name: Round wind
    names: {romaji: Bakaze, ja: 場風牌}
    aliases: [prevalent wind, 場風, round wind set, バカゼ]
    value: 1
    when: round-wind
    about: A set of the round's wind.
  rinshan-kaihou:
    name: After a kan
    names: {romaji: Rinshan kaihou, ja: 嶺上開花}
    aliases: [rinshan, dead wall draw, リンシャンカイホウ, リンシャン, 嶺上]
    value: 1
    when: replacement-tile
    about: Won on the tile drawn after a quad.
  chankan:
    name: Robbing a kan
    names: {romaji: Chankan, ja: 槍槓}
    aliases: [robbing a kong, 搶槓, robbing a quad, チャンカン]
    value: 1
    when: {flag: [robbing-kong, robbing-concealed-kong]}
    idea: robbing-kong
    about: Won on the tile that another player adds to an open set.
  haitei:
    name: Last tile from the wall
    names: {romaji: Haitei, ja: 海底摸月}
    aliases: [haitei raoyue, 海底撈月, 海底, under the sea, ハイテイ]
    value: 1
    when: last-tile-draw
    about: Won by drawing the live wall's last tile.
  houtei:
    name: Last discard
    names: {romaji: Houtei, ja: 河底撈魚}
    aliases: [houtei raoyui, 河底, under the river, ホウテイ, ホーテイ]
    value: 1
    when: last-tile-claim
    about: Won on the deal's last discard.
  chiitoitsu:
    name: Seven pairs
    names: {romaji: Chiitoitsu, ja: 七対子}
    aliases: [chiitoi, niconico, nikoniko, チートイツ, チートイ, 七対]
    value: 2
    when: seven-pairs
    about: Seven different pairs.
  ittsuu:
    name: Pure straight
    names: {romaji: Ittsuu, ja: 一気通貫}
    aliases: [ikkitsuukan, ittsu, 一通, straight, full straight, イッキツウカン, イッツー, イッツウ]
    value: 2
    when: pure-straight
    open: 1
    about: 123, 456 and 789 of one suit.
  sanshoku-doujun:
    name: Mixed triple sequence
    names: {romaji: Sanshoku doujun, ja: 三色同順}
    aliases: [sanshoku, three colour straight, 三色, three colour sequences, sanshiki, サンショクドウジュン,
      サンショク, サンシキ]
    value: 2
    when: mixed-triple-chow
    open: 1
    about: One sequence in all three suits.
  sanshoku-doukou:
    name: Triple triplets
    names: {romaji: Sanshoku doukou, ja: 三色同刻}
    aliases: [three colour sets, サンショクドウコウ, サンショクドーコー]
    value: 2
    when: triple-pung
    about: Sets of one rank in all three suits.
  toitoi:
    name: All triplets
    names: {romaji: Toitoi, ja: 対々和}
    aliases: [toitoihou, 対々, all sets, トイトイホー, トイトイ]
    value: 2
    when: all-pungs
    about: Four triplets or quads, and a pair.
  sanankou:
    name: Three concealed triplets
    names: {romaji: Sanankou, ja: 三暗刻}
    aliases: [three closed sets, サンアンコウ, サンアンコー, サンアンコ]
    value: 2
    when: three-concealed-pungs
    about: Three triplets or quads, none made with a claimed tile.
  sankantsu:
    name: Three quads
    names: {romaji: Sankantsu, ja: 三槓子}
    aliases: [three kans, サンカンツ]
    value: 2
    when: three-kongs
    about: Three quads, open or closed.
  shousangen:
    name: Little three dragons
    names: {romaji: Shousangen, ja: 小三元}
    aliases: [ショウサンゲン]
    value: 2
    when: little-three-dragons
    about: Sets of two dragons and a pair of the third. Both sets keep their han.
  honroutou:
    name: All terminals and honours
    names: {romaji: Honroutou, ja: 混老頭}
    aliases: [honrou, ホンロウトウ, ホンロートー, ホンロー, 混老]
    value: 2
    when: all-majors
    about: Only terminals and honours.
  chanta:
    name: Half outside hand
    names: {romaji: Chanta, ja: 混全帯幺九}
    aliases: [chantaiyao, impure terminals, チャンタ, terminal or honour in every group,
      honchantaiyaochuu, 全帯幺, 混全]
    value: 2
    when: outside-hand
    open: 1
    about: A terminal or an honour in every group.
  junchan:
    name: Full outside hand
    names: {romaji: Junchan, ja: 純全帯幺九}
    aliases: [jun chantaiyao, pure terminals, 純チャン, terminal in every group, junchanta,
      fully outside hand, ジュンチャン, 純全]
    value: 3
    when: pure-outside-hand
    open: 2
    about: A one or a nine in every group.
  ryanpeikou:
    name: Twice pure double sequence
    names: {romaji: Ryanpeikou, ja: 二盃口}
    aliases: [ryanpeiko, twice two identical sequences, リャンペーコー, リャンペイコウ, 両盃口]
    value: 3
    when: twice-double-chow
    closed-only: true
    about: Two pairs of identical sequences.
  honitsu:
    name: Half flush
    names: {romaji: Honitsu, ja: 混一色}
    aliases: [honiisou, menhon, ホンイーソー, ホンイツ, ホンイチ, メンホン, 混一]
    value: 3
    when: {suits: 1}
    open: 2
    idea: half-flush
    about: One suit, and otherwise only honours.
  chinitsu:
    name: Full flush
    names: {romaji: Chinitsu, ja: 清一色}
    aliases: [chiniisou, menchin, チンイーソー, チンイツ, チンイチ, メンチン, 清一]
    value: 6
    when: full-flush
    open: 5
    about: One suit, with no honours.
  isshoku-sanjun:
    name: Three identical sequences
    names: {romaji: Isshoku sanjun, ja: 一色三順}
    value: 3
    when: pure-triple-chow
    open: 2
    if: isshoku-sanjun
    about: The same sequence three times.
  sanrenkou:
    name: Three chained sets
    names: {romaji: Sanrenkou, ja: 三連刻}
    value: 2
    when: pure-shifted-pungs
    if: sanrenkou
    about: Three sets of consecutive ranks in one suit.
  nagashi-mangan:
    name: Nagashi mangan
    names: {romaji: Nagashi mangan, ja: 流し満貫}
    aliases: [nagashi, terminal and honour discards, ナガシマンガン, 流局満貫]
    value: 5
    when: {flag: nagashi-mangan}
    tier: nagashi
    everyone: true
    if: not nagashi-mangan = none
    closed-only: {option: nagashi-mangan, cases: {any: false, closed: true, none: false}}
    about: At a draw, all the player's discards are terminals and honours and none was called. Paid as a self-drawn mangan.
  renhou:
    name: Blessing of man
    names: {romaji: Renhou, ja: 人和}
    aliases: [hand of mankind, レンホウ, レンホー]
    value: {option: renhou, cases: {none: 0, mangan: 5, yakuman: 13}}
    when: [claimed, {flag: first-turn, not: {seat: E}}]
    if: not renhou = none
    tier: {option: renhou, cases: {none: mangan, mangan: mangan, yakuman: yakuman}}
    about: A non-dealer wins on a discard before drawing, with no call before.
  tenhou:
    name: Blessing of heaven
    names: {romaji: Tenhou, ja: 天和}
    aliases: [hand of heaven, テンホウ, テンホー]
    value: 13
    when: heavenly-hand
    tier: yakuman
    about: The dealer's first fourteen tiles win.
  chiihou:
    name: Blessing of earth
    names: {romaji: Chiihou, ja: 地和}
    aliases: [hand of earth, earthly hand, チーホウ, チーホー]
    value: 13
    when: [self-drawn, {flag: first-turn, not: {seat: E}}]
    tier: yakuman
    about: A non-dealer wins on the first draw, with no call before.
  kokushi-musou:
    name: Thirteen orphans
    names: {romaji: Kokushi musou, ja: 国士無双}
    aliases: [kokushi, コクシムソウ, コクシ, 国士]
    value: 13
    when: thirteen-orphans
    tier: yakuman
    about: One of every terminal and honour, and a second of one of them.
  kokushi-musou-juusanmen:
    name: Thirteen orphans, thirteen-sided wait
    names: {romaji: Kokushi musou juusanmen, ja: 国士無双十三面待ち}
    aliases: [国士無双十三面, 国士十三面]
    value: &double {option: double-yakuman, cases: {true: 26, false: 13}}
    when: [thirteen-orphans, pair-wait]
    tier: yakuman
    about: Thirteen orphans, waiting with all thirteen.
  suuankou:
    name: Four concealed triplets
    names: {romaji: Suuankou, ja: 四暗刻}
    aliases: [four closed sets, スーアンコウ, スーアンコー, スーアンコ]
    value: 13
    when: four-concealed-pungs
    tier: yakuman
    about: Four triplets or quads, none made with a claimed tile.
  suuankou-tanki:
    name: Four concealed triplets, pair wait
    names: {romaji: Suuankou tanki, ja: 四暗刻単騎}
    aliases: ["four closed sets, pair wait", four concealed pungs single wait, スーアンコータンキ,
              スッタン]
    value: *double
    when: [four-concealed-pungs, pair-wait]
    tier: yakuman
    about: Four closed sets, won on the pair.
  chuuren-poutou:
    name: Nine gates
    names: {romaji: Chuuren poutou, ja: 九蓮宝燈}
    aliases: [chuuren, チューレンポウトウ, チューレンポートー, チューレン, 九蓮]
    value: 13
    when: nine-gates-any-wait
    tier: yakuman
    idea: nine-gates
    about: A closed 1112345678999 of one suit and any other tile of it.
  junsei-chuuren-poutou:
    name: Nine gates, nine-sided wait
    names: {romaji: Junsei chuuren poutou, ja: 純正九蓮宝燈}
    aliases: [junsei chuuren, true nine gates, 純正九蓮]
    value: *double
    when: nine-gates
    tier: yakuman
    about: Nine gates, waiting on all nine tiles.
  daisangen:
    name: Big three dragons
    names: {romaji: Daisangen, ja: 大三元}
    aliases: [ダイサンゲン]
    value: 13
    when: big-three-dragons
    tier: yakuman
    about: Sets of all three dragons.
  shousuushii:
    name: Little four winds
    names: {romaji: Shousuushii, ja: 小四喜}
    aliases: [ショウスーシー]
    value: 13
    when: little-four-winds
    tier: yakuman
    about: Sets of three winds and a pair of the fourth.
  daisuushii:
    name: Big four winds
    names: {romaji: Daisuushii, ja: 大四喜}
    aliases: [ダイスーシー]
    value: *double
    when: big-four-winds
    tier: yakuman
    about: Sets of all four winds.
  tsuuiisou:
    name: All honours
    names: {romaji: Tsuuiisou, ja: 字一色}
    aliases: [ツーイーソー]
    value: 13
    when: all-honours
    tier: yakuman
    about: Only winds and dragons.
  chinroutou:
    name: All terminals
    names: {romaji: Chinroutou, ja: 清老頭}
    aliases: [チンロウトウ, チンロートー]
    value: 13
    when: all-terminals
    tier: yakuman
    about: Only ones and nines.
  ryuuiisou:
    name: All green
    names: {romaji: Ryuuiisou, ja: 緑一色}
    aliases: [perfect green, リューイーソー]
    value: 13
    when: all-green
    tier: yakuman
    about: Only 2, 3, 4, 6 and 8 of bamboo and the green dragon, which is optional.
  suukantsu:
    name: Four quads
    names: {romaji: Suukantsu, ja: 四槓子}
    aliases: [four kans, スーカンツ]
    value: 13
    when: four-kongs
    tier: yakuman
    about: Four quads, open or closed.
  suurenkou:
    name: Four chained sets
    names: {romaji: Suurenkou, ja: 四連刻}
    value: 13
    when: four-pure-shifted-pungs
    tier: yakuman
    if: suurenkou
    about: Four sets of consecutive ranks in one suit.
  isshoku-suujun:
    name: Four identical sequences
    names: {romaji: Isshoku suujun, ja: 一色四順}
    value: 13
    when: quadruple-chow
    tier: yakuman
    if: isshoku-suujun
    about: The same sequence four times.
  daichisei:
    name: Big seven stars
    names: {romaji: Daichisei, ja: 大七星}
    value: 26
    when: [seven-pairs, all-honours]
    tier: yakuman
    if: daichisei
    about: A pair of each of the seven honours.
  daisharin:
    name: Big wheels
    names: {romaji: Daisharin, ja: 大車輪}
    value: 13
    when: [seven-pairs, {only: 2345678p}]
    tier: yakuman
    if: daisharin
    about: A pair of each dot from 2 to 8.
  daichikurin:
    name: Bamboo forest
    names: {romaji: Daichikurin, ja: 大竹林}
    value: 13
    when: [seven-pairs, {only: 2345678s}]
    tier: yakuman
    if: daichikurin
    about: A pair of each bamboo from 2 to 8.
  daisuurin:
    name: Numerous neighbours
    names: {romaji: Daisuurin, ja: 大数隣}
    value: 13
    when: [seven-pairs, {only: 2345678m}]
    tier: yakuman
    if: daisuurin
    about: A pair of each character from 2 to 8.
  dora:
    name: Dora
    names: {romaji: Dora, ja: ドラ}
    aliases: [kan dora, omote, omote dora, カンドラ, 槓ドラ, 表ドラ]
    value: 1
    when: dora
    bonus: true
    about: Each tile that follows an indicator, once for each indicator.
  ura-dora:
    name: Ura dora
    names: {romaji: Ura dora, ja: 裏ドラ}
    aliases: [ura, under dora, ウラドラ, ウラ, 裏, 裏宝牌]
    value: 1
    when: [ura-dora, {flag: [riichi, double-riichi]}]
    bonus: true
    about: Dora from the indicators underneath, for a hand in riichi.
  aka-dora:
    name: Red five
    names: {romaji: Aka dora, ja: 赤ドラ}
    aliases: [aka, red dora, red fives, アカドラ, アカ, 赤, 赤宝牌, 紅宝牌]
    value: 1
    when: red-fives
    bonus: true
    if: not red-fives = 0
    about: Each red five.

  # Fu
  fu-base:
    name: Winning
    value: 20
    unit: fu
    when: counts-fu
  fu-seven-pairs:
    name: Seven pairs
    value: 25
    unit: fu
    when: seven-pairs
  fu-closed-ron:
    name: Closed hand, won on a discard
    value: 10
    unit: fu
    when: [closed, claimed, counts-fu]
  fu-self-draw:
    name: Self-draw
    value: 2
    unit: fu
    when:
      - [self-drawn, counts-fu]
      - {option: pinfu-tsumo-fu, cases: {20: {not: [closed, no-fu-shape, {in-force: pinfu}]}, 30: always}}
      - {option: rinshan-tsumo-fu, cases: {0: {not: replacement-tile}, 2: always}}
  fu-open-simple-triplet:
    name: Open triplet of simples
    value: 2
    unit: fu
    when: {each: {kind: plain-pung, state: exposed, tiles: simples}}
  fu-open-major-triplet:
    name: Open triplet of terminals or honours
    value: 4
    unit: fu
    when: {each: {kind: plain-pung, state: exposed, tiles: majors}}
  fu-closed-simple-triplet:
    name: Closed triplet of simples
    value: 4
    unit: fu
    when: {each: {kind: plain-pung, state: concealed, tiles: simples}}
  fu-closed-major-triplet:
    name: Closed triplet of terminals or honours
    value: 8
    unit: fu
    when: {each: {kind: plain-pung, state: concealed, tiles: majors}}
  fu-open-simple-quad:
    name: Open quad of simples
    value: 8
    unit: fu
    when: {each: {kind: kong, state: exposed, tiles: simples}}
  fu-open-major-quad:
    name: Open quad of terminals or honours
    value: 16
    unit: fu
    when: {each: {kind: kong, state: exposed, tiles: majors}}
  fu-closed-simple-quad:
    name: Closed quad of simples
    value: 16
    unit: fu
    when: {each: {kind: kong, state: concealed, tiles: simples}}
  fu-closed-major-quad:
    name: Closed quad of terminals or honours
    value: 32
    unit: fu
    when: {each: {kind: kong, state: concealed, tiles: majors}}
  fu-dragon-pair:
    name: Pair of dragons
    value: 2
    unit: fu
    when: {is: counts-fu, groups: {kind: pair, tiles: dragons}}
  fu-seat-wind-pair:
    name: Pair of the seat wind
    value: 2
    unit: fu
    when: [seat-wind-pair, counts-fu]
  fu-round-wind-pair:
    name: Pair of the round wind
    value: 2
    unit: fu
    when:
      - {is: counts-fu, groups: {kind: pair, tiles: round-wind}}
      - {option: double-wind-fu, cases: {2: {not: seat-wind-pair}, 4: always}}
  fu-edge-wait:
    name: Edge wait
    value: 2
    unit: fu
    when: edge-wait
  fu-closed-wait:
    name: Closed wait
    value: 2
    unit: fu
    when: closed-wait
  fu-pair-wait:
    name: Pair wait
    value: 2
    unit: fu
    when: [pair-wait, counts-fu]
  fu-open-pinfu:
    name: Open hand with no other fu
    value: 2
    unit: fu
    when: [no-fu-shape, claimed, {not: closed}]

edges:
  - {source: double-riichi, target: riichi, kind: implies}
  - {source: ryanpeikou, target: iipeikou, kind: implies}
  - {source: junchan, target: chanta, kind: implies}
  - {source: chinitsu, target: honitsu, kind: implies}
  - {source: honroutou, target: chanta, why: chanta needs a sequence}
  - {source: isshoku-sanjun, target: iipeikou, why: it is the dearer form}
  - {source: kokushi-musou-juusanmen, target: kokushi-musou, kind: implies}
  - {source: suuankou-tanki, target: suuankou, kind: implies}
  - {source: junsei-chuuren-poutou, target: chuuren-poutou, kind: implies}
  - {source: daichisei, target: tsuuiisou, kind: implies}
  - {source: suuankou, target: [sanankou, toitoi], kind: implies}
  - {source: suukantsu, target: [sankantsu, toitoi], kind: implies}
  - {source: suurenkou, target: [sanrenkou, toitoi], kind: implies}
  - {source: isshoku-suujun, target: isshoku-sanjun, kind: implies}
  - {source: daisuushii, target: shousuushii, why: it is the dearer form}
  - {source: daisangen, target: shousangen, why: it is the dearer form}

penalties:
  chombo:
    name: Chombo
    about: A false win shown, riichi without tenpai, or an illegal kong after riichi.
    after-game: {option: chombo, cases: {none: 0, 20: 20000, 30: 30000, reverse-mangan: 0}}
    reverse: {option: chombo, cases: {none: 0, 20: 0, 30: 0, reverse-mangan: 5}}
    redeal: true
    if: not chombo = none
    false-wins: [no-yaku, furiten, wrong-tile, not-waiting, too-many-tiles, too-few-tiles,
      false-meld, not-allowed]
  dead-hand:
    name: Dead hand
    about: A wrong tile count or a false set. The hand cannot call or win, and is noten.
    dead-hand: true
