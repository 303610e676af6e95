title: Sichuan Bloody Rules
about: The Mahjong International League's rules of 2025. Three suits, and play goes on after a win.
unit: fan
units: {fan: {}}
tiles: characters dots bamboo
melds: [pung, kong]
cap: {option: cap}

options:
  cap: {default: 3, min: 1, max: 20, about: The most fan that a hand can count; 4 at some tables.}
  void:
    default: unknown
    choices: [unknown, m, p, s]
    about: The suit that the player voided. While it is unknown, any two suits may win.
  self-draw-bonus: {default: 1, max: 100, about: What each payer adds on a self-draw.}
  robbing-adds-to-after-kong:
    default: true
    about: Robbing the Kong and Shoot after Kong count together.
  void-suit-penalty: {default: 24, about: What an offence against the voided suit costs.}
  false-win-penalty:
    default: deduction
    choices: [deduction, to-each]
    about: A false win costs 24, paid to nobody; or 8 to each player in play.
  deals: {default: 8, min: 1, max: 1000, about: The deals in a game.}
  table-points:
    default: 4/3/2/1
    form: '[0-9]{1,3}(/[0-9]{1,3}){3}'
    about: What the four places earn in a game.
unconfirmed: [deals]

shapes: {standard: {}, seven-pairs: {settings: {distinct: false}}}

flags:
  after-kong:
    about: Won on the tile that a player discards, or adds to a pung, straight after their kong.
    needs: [discard]

bars:
  three-suits:
    when: {suits: 3}
    reason: three suits, and a winner must be without one
  voided-characters:
    if: void = m
    when: {has: characters}
    reason: it holds characters, the voided suit
  voided-dots:
    if: void = p
    when: {has: dots}
    reason: it holds dots, the voided suit
  voided-bamboo:
    if: void = s
    when: {has: bamboo}
    reason: it holds bamboo, the voided suit

patterns:
  kong:
    name: Kong
    names: {zh: 杠}
    aliases: [Gang, 槓]
    value: 1
    when: kong
    about: Each declared kong, of any kind.
  root:
    name: Root
    names: {zh: 根}
    aliases: [Gen, Four Alike, 四归一, 带根]
    value: 1
    when: four-alike
    idea: tile-hog
    about: Each four alike that are not a kong. Melded tiles and the winning tile count.
  all-pungs:
    name: All Pungs
    names: {zh: 大对子}
    aliases: [All Triplets, Da Dui Zi, 大對子, 对对胡, 碰碰胡]
    value: 1
    when: all-pungs
    about: Four pungs or kongs, and a pair.
  golden-wait:
    name: Golden Wait
    names: {zh: 金钩钓}
    aliases: [Golden Hook, Jin Gou Diao, 金鉤釣, 金钩胡]
    value: 1
    when: {groups: {state: declared, min: 4}}
    about: Four declared sets, concealed kongs included, and a wait on the pair. All Pungs adds.
  full-flush:
    name: Full Flush
    names: {zh: 清一色}
    aliases: [Pure One Suit, Qing Yi Se]
    value: 2
    when: full-flush
    about: One suit.
  seven-pairs:
    name: Seven Pairs
    names: {zh: 七对}
    aliases: [Qi Dui, 七對, 七对子, 暗七对]
    value: 2
    when: seven-pairs
    about: Four alike may be two of the pairs, and are then a Root too.
  kong-replacement:
    name: Win after Kong
    names: {zh: 杠上花}
    aliases: [Kong Replacement, Gang Shang Hua, 槓上花, 杠上开花]
    value: 1
    when: replacement-tile
    about: Won on the replacement tile of the winner's own kong.
  after-kong:
    name: Shoot after Kong
    names: {zh: 杠上炮}
    aliases: [Gang Shang Pao, 槓上炮]
    value: 1
    when: {flag: after-kong}
    about: Won on the tile that a player discards, or adds to a pung, straight after their kong.
  robbing-kong:
    name: Robbing the Kong
    names: {zh: 抢杠}
    aliases: [Robbing a Kong, Qiang Gang, 搶槓, 抢杠胡]
    value: 1
    when: robbing-kong
    about: Won on a tile that another player adds to a pung.
  last-tile:
    name: Under the Sea
    names: {zh: 海底}
    aliases: [Hai Di, 海底捞月, 海底炮]
    value: 1
    when: {flag: last-tile}
    idea: last-tile-draw
    about: Won on the wall's last tile, or on the discard after it.

edges:
  - source: robbing-kong
    target: after-kong
    if: not robbing-adds-to-after-kong
    why: under this option the two never combine

penalties:
  false-win:
    name: False win
    about: Also taking a tile no better than one just passed over. The player returns their kong money and leaves play.
    deduction: {option: false-win-penalty, cases: {deduction: 24, to-each: 0}}
    to-each: {option: false-win-penalty, cases: {deduction: 0, to-each: 8}}
    dead-hand: true
    false-wins: [below-minimum, wrong-tile, not-waiting, too-many-tiles, too-few-tiles, false-meld,
      not-allowed]
  void-suit:
    name: Voided suit
    about: Melding the voided suit, or discarding another suit while holding it.
    deduction: {option: void-suit-penalty}
