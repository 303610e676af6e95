title: Singapore
about: Four animals join the flowers, and each tai doubles the payment. No governing body sets the rules.
unit: tai
units: {tai: {}}
uses: [liability]
tiles: suited honours animals
minimum: {option: minimum}
cap: {option: cap}

options:
  # The hand
  minimum: {default: 1, max: 30, up-to: cap, about: Tai needed to win.}
  flowers-outside-minimum:
    default: false
    about: The tai for flowers, seasons and animals do not count towards the minimum.
  cap: {default: 5, min: 1, max: 30, about: "The most tai that a hand can count, and the worth of a limit hand; 6 and 10 are seen."}
  concealed-self-draw: {default: true, about: Concealed Self-Draw counts.}
  self-draw: {default: false, about: Every self-draw earns 1 tai.}
  all-green: {default: false, about: All Green counts.}
  fifth-copy-wait: {default: false, about: "For Ping Hu, a tile is a wait even if the winner holds all four of it."}

  # The payments
  discarder-pays:
    default: double
    choices: [double, all]
    about: Twice as much as each other loser; or the whole take (shooter pays).
  stake:
    default: "1.00"
    # Above zero, with up to three decimals.
    form: '[1-9][0-9]{0,5}(\.[0-9]{1,3})?|0?\.([1-9][0-9]{0,2}|0[1-9][0-9]?|00[1-9])'
    about: The money that a chip is worth, such as 0.10. Every payment is multiplied by it.
  bite-chips: {default: 2, max: 1000, about: What each opponent pays for a bite; twice this if it was dealt.}
  bonus-chips: {default: 4, max: 1000, about: "What each opponent pays for all four animals, flowers or seasons."}
  kong-chips: {default: 2, max: 1000, about: What each opponent pays for a kong; twice this if it is concealed.}

  # The game
  rounds: {default: 4, min: 1, max: 4, about: The rounds in a game.}
  kong-passes-deal: {default: true, about: "After a draw in which someone made a kong, the deal passes."}
unconfirmed: [minimum, flowers-outside-minimum, self-draw, fifth-copy-wait, bite-chips, bonus-chips,
  kong-chips, kong-passes-deal]

shapes: {standard: {}, thirteen-orphans: {}}

flags:
  flower-replacement:
    about: Won on the tile drawn after a flower, a season or an animal.
    needs: [self-draw, bonus-tile]
    without: [replacement, kong-upon-kong]
  kong-upon-kong:
    about: Won on the replacement tile of the second of two kongs in a row.
    needs: [self-draw, two-kongs]

detectors:
  any-bonus-tile: {bonus: flowers seasons animals, at-least: 1}
  several-waits: {not: {option: fifth-copy-wait, cases: {true: only-wait, false: only-live-wait}}}
  ping-hu-shape:
    - all-chows
    - {groups: {state: melded, max: 3}}
    - valueless-pair
    - {any: [self-drawn, several-waits]}

# A limit hand replaces the ordinary count, and limit hands do not add up.
tiers: [{id: ordinary}, {id: limit, single: true}]

patterns:
  # The hand
  ping-hu:
    name: Ping Hu
    names: {zh: 平胡}
    aliases: [All Chows, Sequence Hand, Ping Wu]
    value: 4
    when: [ping-hu-shape, {not: any-bonus-tile}]
    idea: all-chows
    about: Four chows, at most three exposed, and a pair of no value. Self-drawn, or on a wait of two tiles or more. No bonus tile.
  lesser-ping-hu:
    name: Lesser Ping Hu
    names: {zh: 臭平胡}
    aliases: [Chou Ping Hu, Smelly Ping Hu, Lesser Sequence Hand, 小平胡]
    value: 1
    when: [ping-hu-shape, any-bonus-tile]
    idea: all-chows
    about: The same with any bonus tile, whether or not it scores.
  all-pungs:
    name: All Pungs
    names: {zh: 对对胡}
    aliases: [Pong Pong, Pong Pong Hu, Dui Dui Hu, Triplets Hand, 碰碰胡, 對對胡]
    value: 2
    when: all-pungs
    about: Four pungs or kongs, and a pair.
  half-flush:
    name: Half Flush
    names: {zh: 混一色}
    aliases: [Half Colour, Half Color, Ban Se, 半色]
    value: 2
    when: half-flush
    about: One suit together with honours.
  full-flush:
    name: Full Flush
    names: {zh: 清一色}
    aliases: [Full Colour, Full Color, Qing Yi Se]
    value: 4
    when: full-flush
    about: One suit, with no honours.
  all-green:
    name: All Green
    names: {zh: 绿一色}
    aliases: [Pure Green, 綠一色]
    value: 2
    when: all-green
    if: all-green
    about: Only 2, 3, 4, 6 and 8 of bamboo, and green dragons. The flush adds.
  mixed-terminals:
    name: Mixed Terminals
    names: {zh: 混幺九}
    aliases: [Half Terminals, 混么九]
    value: 2
    when: all-majors
    about: Only terminals and honours. All Pungs adds.
  dragon-pung:
    name: Dragon Pung
    names: {zh: 三元牌}
    aliases: [箭刻]
    value: 1
    when: dragon-pung
    about: Each pung or kong of dragons.
  seat-wind:
    name: Seat Wind
    names: {zh: 门风}
    aliases: [Player Wind, 門風]
    value: 1
    when: seat-wind
    about: A pung or kong of the player's own wind.
  round-wind:
    name: Round Wind
    names: {zh: 圈风}
    aliases: [Prevailing Wind, Prevalent Wind, 圈風]
    value: 1
    when: round-wind
    about: A pung or kong of the round's wind.
  little-three-dragons:
    name: Little Three Dragons
    names: {zh: 小三元}
    aliases: [Three Lesser Scholars, Xiao San Yuan]
    value: 1
    when: little-three-dragons
    called-with: {dragon-pung: 2}
    about: Pungs of two dragons and a pair of the third. The two pungs add.
  little-four-winds:
    name: Little Four Winds
    names: {zh: 小四喜}
    aliases: [Four Lesser Blessings, Xiao Si Xi]
    value: 2
    when: little-four-winds
    unconfirmed: true
    about: Pungs of three winds and a pair of the fourth. Half Flush and the winds add.

  # Bonus tiles
  own-flower:
    name: Own Flower
    names: {zh: 正花}
    aliases: [Seat Flower]
    value: 1
    when: own-flower
    bonus: {option: flowers-outside-minimum}
    about: The flower of the player's seat.
  own-season:
    name: Own Season
    names: {zh: 正季}
    aliases: [Seat Season]
    value: 1
    when: own-season
    bonus: {option: flowers-outside-minimum}
    about: The season of the player's seat.
  all-flowers:
    name: All Flowers
    names: {zh: 一台花}
    aliases: [Flower Set]
    value: 1
    when: all-flowers
    bonus: {option: flowers-outside-minimum}
    called-with: {own-flower: 1}
    unconfirmed: true
    about: All four flowers. Own Flower adds.
  all-seasons:
    name: All Seasons
    names: {zh: 一台季}
    aliases: [Season Set]
    value: 1
    when: all-seasons
    bonus: {option: flowers-outside-minimum}
    called-with: {own-season: 1}
    unconfirmed: true
    about: All four seasons. Own Season adds.
  animal:
    name: Animal
    names: {zh: 动物}
    aliases: [Animal Tile, 動物, Cat, Mouse, Rooster, Centipede]
    value: 1
    when: animal
    bonus: {option: flowers-outside-minimum}
    about: Each cat, mouse, rooster or centipede, for any seat.
  all-animals:
    name: All Animals
    names: {zh: 一套动物}
    aliases: [Animal Set, Four Animals]
    value: 1
    when: all-animals
    bonus: {option: flowers-outside-minimum}
    called-with: {animal: 4}
    about: All four animals, which add.

  # How the winning tile came
  concealed-self-draw:
    name: Concealed Self-Draw
    names: {zh: 门清}
    aliases: [Fully Concealed, Fully Concealed Hand, Men Qing, 門清, 门清自摸]
    value: 1
    when: fully-concealed
    if: concealed-self-draw
    unconfirmed: true
    about: Self-drawn, with nothing claimed. Concealed kongs are allowed.
  self-draw:
    name: Self-Draw
    names: {zh: 自摸}
    aliases: [Zi Mo]
    value: 1
    when: self-drawn
    if: self-draw
    about: The winning tile came from the wall.
  kong-replacement:
    name: Kong Replacement
    names: {zh: 杠上}
    aliases: [Gang Shang, 槓上, 杠上开花]
    value: 1
    when: replacement-tile
    about: Won on the tile drawn after a kong.
  flower-replacement:
    name: Flower Replacement
    names: {zh: 花上}
    aliases: [Hua Shang]
    value: 1
    when: {flag: flower-replacement}
    about: Won on the tile drawn after a bonus tile.
  robbing-kong:
    name: Robbing the Kong
    names: {zh: 抢杠}
    aliases: [Robbing a Kong, Qiang Gang, 搶槓]
    value: 1
    when: robbing-kong
    about: Won on the tile that another player adds to a pung.
  last-tile:
    name: Last Tile
    names: {zh: 海底捞月}
    aliases: [Hai Di Lao Yue, 海底撈月, 海底]
    value: 1
    when: {flag: last-tile}
    idea: last-tile-draw
    unconfirmed: true
    about: Won on the wall's last tile, or on the discard after it.

  # Limit hands. Of several, the first is listed, so the two that change the payment lead.
  thirteen-orphans:
    name: Thirteen Orphans
    names: {zh: 十三幺}
    aliases: [Thirteen Wonders, Shi San Yao, 十三么]
    value: {option: cap}
    when: thirteen-orphans
    tier: limit
    about: One of every terminal and honour, and a second of one of them. Always paid as a self-draw.
  eight-flowers:
    name: Eight Flowers
    names: {zh: 花胡}
    aliases: [Hua Hu, Flower Win, 八仙过海, 七抢一]
    value: {option: cap}
    when: eight-flowers
    tier: limit
    everyone: true
    unconfirmed: true
    about: All the flowers and seasons win at once, with any tiles. Paid as a self-draw.
  big-three-dragons:
    name: Big Three Dragons
    names: {zh: 大三元}
    aliases: [Three Great Scholars, Da San Yuan]
    value: {option: cap}
    when: big-three-dragons
    tier: limit
    unconfirmed: true
    about: Pungs or kongs of all three dragons, in a complete hand.
  big-four-winds:
    name: Big Four Winds
    names: {zh: 大四喜}
    aliases: [Four Great Blessings, Da Si Xi]
    value: {option: cap}
    when: big-four-winds
    tier: limit
    unconfirmed: true
    about: Pungs or kongs of all four winds, in a complete hand.
  all-honours:
    name: All Honours
    names: {zh: 字一色}
    aliases: [Zi Yi Se]
    value: {option: cap}
    when: all-honours
    tier: limit
    about: Only winds and dragons.
  all-terminals:
    name: All Terminals
    names: {zh: 清幺九}
    aliases: [Pure Terminals, 清么九]
    value: {option: cap}
    when: all-terminals
    tier: limit
    about: Only ones and nines.
  concealed-pungs:
    name: Four Concealed Pungs
    names: {zh: 坎坎胡}
    aliases: [Hidden Treasure, Kan Kan Hu, 四暗刻]
    value: {option: cap}
    when: [four-concealed-pungs, self-drawn]
    idea: four-concealed-pungs
    tier: limit
    about: Four concealed pungs or kongs, self-drawn even if the wait is on the pair.
  nine-gates:
    name: Nine Gates
    names: {zh: 九连宝灯}
    aliases: [九莲宝灯, 九蓮寶燈]
    value: {option: cap}
    when: nine-gates-any-wait
    idea: nine-gates
    tier: limit
    about: A concealed 1112345678999 of one suit and one more of it, on any wait.
  four-kongs:
    name: Four Kongs
    names: {zh: 十八罗汉}
    aliases: [Eighteen Arhats, 十八羅漢]
    value: {option: cap}
    when: four-kongs
    tier: limit
    about: Four kongs, melded or concealed.
  kong-upon-kong:
    name: Kong upon Kong
    names: {zh: 杠杠胡}
    aliases: [Kong on Kong, 槓槓胡, 杠上杠]
    value: {option: cap}
    when: {flag: kong-upon-kong}
    tier: limit
    about: Won on the tile drawn after the second of two kongs in a row.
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
  humanly-hand:
    name: Humanly Hand
    names: {zh: 人胡}
    aliases: [Human Hand, Ren Hu]
    value: {option: cap}
    when: [claimed, {flag: first-turn}, {not: earthly-hand}]
    idea: renhou
    tier: limit
    unconfirmed: true
    about: Won in the first go-around on any other discard.

edges:
  - source: [kong-replacement, flower-replacement]
    target: last-tile
    why: a replacement is not the last tile of the wall
  - {source: ping-hu, target: lesser-ping-hu, why: it is the dearer form}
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
