title: Malaysian three-player
about: Dots and honours, sixteen bonus tiles, and four jokers called flies. Houses differ widely.
unit: fan
units: {fan: {}}
uses: [liability]
seats: 3
tiles: dots honours animals faces 9a
jokers: {count: 4}
minimum: {option: minimum}
cap: {option: cap}

options:
  # The hand
  minimum: {default: 5, max: 100, up-to: cap, about: "Fan needed to win, those for bonus tiles included."}
  cap: {default: 10, min: 1, max: 100, about: "The most fan that a hand can count, and the worth of a limit hand."}
  seven-pairs: {default: 0, max: 100, about: "The fan for Seven Pairs, or 0 where it is no win; 1, 5 and 10 are seen."}

  # The payments
  discarder-pays:
    default: all
    choices: [all, double]
    about: The whole take; or twice as much as the other loser.
  limit-doubles: {default: true, about: A hand at the cap is paid twice over.}
  stake:
    default: "1.00"
    # Above zero, with up to three decimals.
    form: '[1-9][0-9]{0,5}(\.[0-9]{1,3})?|0?\.([1-9][0-9]{0,2}|0[1-9][0-9]?|00[1-9])'
    about: The money that a fan is worth, such as 0.50. Every payment for a win is multiplied by it.

  # The game
  deals: {default: 0, max: 1000, about: The deals in a game; with 0 it goes on until it is declared over.}
  next-dealer:
    default: winner
    choices: [winner, in-turn]
    about: Who deals after another player than the dealer has won.
  several-claims:
    default: nearest
    choices: [nearest, all-win]
    about: Who wins when both claim one discard.
unconfirmed: [seven-pairs, discarder-pays, limit-doubles, deals, next-dealer, several-claims]

payments:
  discarder: {option: discarder-pays, cases: {all: 3, double: 2}}
  others: {option: discarder-pays, cases: {all: 0, double: 1}}
  self-draw: 2

shapes: {standard: {}, thirteen-orphans: {}, seven-pairs: {if: seven-pairs}}

flags:
  flower-replacement:
    about: Won on the tile drawn after a bonus tile, or after a fly was set aside.
    needs: [self-draw, bonus-tile]
    without: [replacement, kong-upon-kong]
  kong-upon-kong:
    about: Won on the replacement tile of the second of two kongs in a row.
    needs: [self-draw, two-kongs]

# A limit hand replaces the ordinary count, and limit hands do not add up.
tiers: [{id: ordinary}, {id: limit, single: true}]

patterns:
  # The hand
  half-flush:
    name: Half Flush
    names: {zh: 混一色}
    aliases: [Half Colour, Half Color, Mixed One Suit]
    value: 1
    when: {has: honours}
    idea: half-flush
    unconfirmed: true
    about: Any honour in the hand.
  full-flush:
    name: Full Flush
    names: {zh: 清一色}
    aliases: [Full Colour, Full Color, All Dots, 全筒子]
    value: 3
    when: full-flush
    unconfirmed: true
    about: Dots only.
  all-chows:
    name: All Chows
    names: {zh: 平胡}
    aliases: [Ping Hu, Ping Wu]
    value: 1
    when: [all-chows, no-honours]
    idea: all-chows
    unconfirmed: true
    about: Four chows and a pair of dots, on any wait. Full Flush adds.
  all-pungs:
    name: All Pungs
    names: {zh: 对对胡}
    aliases: [Pong Pong, Pong Pong Hu, Dui Dui Hu, 碰碰胡, 對對胡]
    value: 2
    when: all-pungs
    about: Four pungs or kongs, and a pair.
  seven-pairs:
    name: Seven Pairs
    names: {zh: 七对子}
    aliases: [七对, 七對子]
    value: {option: seven-pairs}
    when: seven-pairs
    if: seven-pairs
    unconfirmed: true
    about: Seven different pairs.
  dragon-pung:
    name: Dragon Pung
    names: {zh: 三元牌}
    aliases: [箭刻]
    value: 1
    when: dragon-pung
    about: Each pung or kong of dragons.
  little-three-dragons:
    name: Little Three Dragons
    names: {zh: 小三元}
    aliases: [Xiao San Yuan]
    value: 3
    when: little-three-dragons
    unconfirmed: true
    about: Pungs of two dragons and a pair of the third.
  east-wind:
    name: East Wind
    names: {zh: 东风}
    aliases: [Round Wind, Prevailing Wind, 東風]
    value: 1
    when: {groups: {kind: pung, tiles: 1z}}
    idea: round-wind
    about: A pung or kong of East, for any seat, as the round is always East.
  north-wind:
    name: North Wind
    names: {zh: 北风}
    aliases: [北風]
    value: 1
    when: {groups: {kind: pung, tiles: 4z}}
    about: A pung or kong of North, for any seat.
  seat-wind:
    name: Seat Wind
    names: {zh: 门风}
    aliases: [Player Wind, 門風]
    value: 1
    when: seat-wind
    about: A pung or kong of the player's own wind. East's is worth 2 with East Wind.

  # Bonus tiles
  own-flower:
    name: Own Flower
    names: {zh: 正花}
    aliases: [Seat Flower]
    value: 1
    when: own-flower
    about: The flower of the player's seat.
  own-season:
    name: Own Season
    names: {zh: 正季}
    aliases: [Seat Season]
    value: 1
    when: own-season
    about: The season of the player's seat.
  fourth-flower:
    name: Fourth Flower
    names: {zh: 四号花}
    aliases: [North Flower]
    value: 1
    when: {bonus: 4f}
    about: The flower of the empty North seat, for any player.
  fourth-season:
    name: Fourth Season
    names: {zh: 四号季}
    aliases: [North Season]
    value: 1
    when: {bonus: 8f}
    about: The season of the empty North seat, for any player.
  all-flowers:
    name: All Flowers
    names: {zh: 一套花}
    aliases: [Flower Set]
    value: 4
    when: all-flowers
    unconfirmed: true
    about: All four flowers.
  all-seasons:
    name: All Seasons
    names: {zh: 一套季}
    aliases: [Season Set]
    value: 4
    when: all-seasons
    unconfirmed: true
    about: All four seasons.
  animal:
    name: Animal
    names: {zh: 动物}
    aliases: [Animal Tile, 動物, Cat, Mouse, Rooster, Centipede]
    value: 1
    when: animal
    about: Each cat, mouse, rooster or centipede.
  face:
    name: Face
    names: {zh: 人头}
    aliases: [Face Tile, 人頭]
    value: 1
    when: {each-bonus: faces}
    about: Each face.
  all-animals:
    name: All Animals
    names: {zh: 一套动物}
    aliases: [Animal Set, Four Animals]
    value: 1
    when: all-animals
    called-with: {animal: 4}
    about: All four animals, which add.
  all-faces:
    name: All Faces
    names: {zh: 一套人头}
    aliases: [Face Set, Four Faces]
    value: 1
    when: {bonus: faces}
    called-with: {face: 4}
    about: All four faces, which add.
  declared-fly:
    name: Declared Fly
    names: {zh: 飞}
    aliases: [Fly, Fei, 飛]
    value: 1
    when: {each-bonus: 9a}
    about: Each fly set aside like a flower. One in the hand earns nothing.

  # How the winning tile came
  kong-replacement:
    name: Kong Replacement
    names: {zh: 杠上开花}
    aliases: [Gang Shang, 杠上, 槓上開花]
    value: 1
    when: replacement-tile
    about: Won on the tile drawn after a kong.
  flower-replacement:
    name: Flower Replacement
    names: {zh: 花上}
    aliases: [Hua Shang]
    value: 1
    when: {flag: flower-replacement}
    about: Won on the tile drawn after a bonus tile or a declared fly.
  robbing-kong:
    name: Robbing the Kong
    names: {zh: 抢杠}
    aliases: [Robbing a Kong, Qiang Gang, 搶槓]
    value: 1
    when: robbing-kong
    about: Won on the tile that another player adds to a pung.

  # Limit hands. Of several, the first is listed.
  big-three-dragons:
    name: Big Three Dragons
    names: {zh: 大三元}
    aliases: [Da San Yuan]
    value: {option: cap}
    when: big-three-dragons
    tier: limit
    about: Pungs or kongs of all three dragons.
  little-four-winds:
    name: Little Four Winds
    names: {zh: 小四喜}
    aliases: [Xiao Si Xi]
    value: {option: cap}
    when: little-four-winds
    tier: limit
    about: Pungs of three winds and a pair of the fourth.
  big-four-winds:
    name: Big Four Winds
    names: {zh: 大四喜}
    aliases: [Da Si Xi]
    value: {option: cap}
    when: big-four-winds
    tier: limit
    about: Pungs or kongs of all four winds.
  all-honours:
    name: All Honours
    names: {zh: 字一色}
    aliases: [Zi Yi Se, 全大炮]
    value: {option: cap}
    when: all-honours
    tier: limit
    about: Only winds and dragons.
  four-kongs:
    name: Four Kongs
    names: {zh: 十八罗汉}
    aliases: [Eighteen Arhats, 十八羅漢]
    value: {option: cap}
    when: four-kongs
    tier: limit
    about: Four kongs, melded or concealed.
  concealed-pungs:
    name: Four Concealed Pungs
    names: {zh: 坎坎胡}
    aliases: [Hidden Treasure, Kan Kan Hu, 四暗刻]
    value: {option: cap}
    when: [four-concealed-pungs, self-drawn]
    idea: four-concealed-pungs
    tier: limit
    unconfirmed: true
    about: Four concealed pungs or kongs, self-drawn.
  nine-gates:
    name: Nine Gates
    names: {zh: 九莲宝灯}
    aliases: [九连宝灯, 九蓮寶燈]
    value: {option: cap}
    when: nine-gates-any-wait
    idea: nine-gates
    tier: limit
    about: A concealed 1112345678999 of dots and one more dot, on any wait.
  thirteen-orphans:
    name: Thirteen Orphans
    names: {zh: 十三幺}
    aliases: [Thirteen Wonders, Shi San Yao, 十三么]
    value: {option: cap}
    when: thirteen-orphans
    tier: limit
    about: The 1 and 9 of dots and every honour, one of them twice, with four flies for the missing terminals.
  no-flowers:
    name: No Flowers
    names: {zh: 无花}
    aliases: [No Bonus Tiles, 無花]
    value: {option: cap}
    when: {not: {each-bonus: flowers seasons animals faces}}
    idea: no-bonus-tiles
    tier: limit
    unconfirmed: true
    about: No flower, season, animal or face. A declared fly does not spoil it.
  kong-upon-kong:
    name: Kong upon Kong
    names: {zh: 杠上杠}
    aliases: [Kong on Kong, 槓上槓, 杠杠胡]
    value: {option: cap}
    when: {flag: kong-upon-kong}
    tier: limit
    about: Won on the tile drawn after the second of two kongs in a row.
  last-tile:
    name: Last Tile
    names: {zh: 海底}
    aliases: [Hai Di, 海底捞月]
    value: {option: cap}
    when: {flag: last-tile}
    idea: last-tile-draw
    tier: limit
    unconfirmed: true
    about: Won on the wall's last tile, or on the discard after it.
  heavenly-hand:
    name: Heavenly Hand
    names: {zh: 天胡}
    aliases: [Tian Hu]
    value: {option: cap}
    when: heavenly-hand
    tier: limit
    about: East's first fourteen tiles win.
  earthly-hand:
    name: Earthly Hand
    names: {zh: 地胡}
    aliases: [Di Hu]
    value: {option: cap}
    when: earthly-hand-or-first-draw
    idea: earthly-hand
    tier: limit
    about: A player other than East wins on East's first discard, or on their own first draw.
  four-flies:
    name: Four Flies
    names: {zh: 四飞}
    aliases: [Four Jokers, Four Fei, 四飛]
    value: {option: cap}
    when:
      jokers: 4
      any: [complete, {bonus: 9a}, [self-drawn, {flag: first-turn}]]
    tier: limit
    everyone: true
    unconfirmed: true
    about: All four flies in a complete hand. With any tiles, if all four are declared or the first draw brings them.

edges:
  - {source: little-three-dragons, target: dragon-pung, kind: implies}
  - {source: all-flowers, target: [own-flower, fourth-flower], kind: implies}
  - {source: all-seasons, target: [own-season, fourth-season], kind: implies}
  - {source: thirteen-orphans, target: four-flies, why: the hand cannot be made without them}
  - {source: full-flush, target: half-flush, why: it is the dearer form}

penalties:
  false-win:
    name: False win
    about: No source gives a penalty. Ours is to pay each opponent their share of a self-draw at the cap.
    reverse: {option: cap}
    redeal: true
    unconfirmed: true
    false-wins: [below-minimum, wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld,
      not-allowed]
