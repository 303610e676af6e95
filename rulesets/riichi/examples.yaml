# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.
# Where they can, the hands do without 2m to 8m and claimed chows, so that they serve three players.

riichi: {hand: "123p 567p 999s 44z 34s +5s", flags: [riichi]}
double-riichi: {hand: "123p 567p 999s 44z 34s +5s", flags: [double-riichi]}
ippatsu: {hand: "123p 567p 999s 44z 34s +5s", flags: [riichi, ippatsu]}
menzen-tsumo: {hand: "123p 567p 999s 44z 34s +5s", self_draw: true}
pinfu: {hand: "123p 567p 789s 44z 34s +5s"}
tanyao: {hand: "345p 567p 888s 22p 34s +5s"}
iipeikou: {hand: "223344s 999s 44z 34p +5p"}
haku: {hand: "(555z) 123p 567p 99s 34s +5s"}
hatsu: {hand: "(666z) 123p 567p 99s 34s +5s"}
chun: {hand: "(777z) 123p 567p 99s 34s +5s"}
seat-wind: {hand: "(222z) 123p 567p 99s 34s +5s", seat: S}
round-wind: {hand: "(111z) 123p 567p 99s 34s +5s", seat: S}
rinshan-kaihou: {hand: "(9999s) 123p 567p 44z 34s +5s", self_draw: true, flags: [replacement]}
chankan: {hand: "(999s) 123p 567p 44z 34s +5s", flags: [robbing-kong]}
haitei: {hand: "(999s) 123p 567p 44z 34s +5s", self_draw: true, flags: [last-tile]}
houtei: {hand: "(999s) 123p 567p 44z 34s +5s", flags: [last-tile]}
chiitoitsu: {hand: "1199m 3388p 44s 33z 7s +7s"}
ittsuu: {hand: "123456s 78s 333p 44z +9s"}
sanshoku-doujun: {hand: "345m 345p 34s 999m 44z +5s"}
sanshoku-doukou: {hand: "(999m) (999p) 99s 678p 33z +9s"}
toitoi: {hand: "(111m) (999p) 555s 88s 44z +8s"}
sanankou: {hand: "678s 111m 555p 99s 44z +9s", self_draw: true}
sankantsu: {hand: "(1111m) (9999p) (7777s) 34p 44z +5p"}
shousangen: {hand: "(555z) (666z) 234s 99p 77z +9p"}
honroutou: {hand: "(111m) (999p) 333z 11s 44z +4z"}
chanta: {hand: "123p 789p 999s 44z 23s +1s"}
junchan: {hand: "999m 789p 999s 11p 23s +1s"}
ryanpeikou: {hand: "223344s 66778p 44z +8p"}
honitsu: {hand: "123p 567p 999p 44z 34p +5p"}
chinitsu: {hand: "123s 555s 678s 99s 23s +4s"}
isshoku-sanjun: {hand: "345p 345p 34p 789s 44z +5p"}
sanrenkou: {hand: "(444s) (555s) 66s 123p 44z +6s"}
nagashi-mangan: {hand: "23456689p 24578s", flags: [nagashi-mangan]}
renhou: {hand: "123p 567p 999s 44z 34s +5s", seat: S, flags: [first-turn]}
tenhou: {hand: "123p 567p 999s 44z 34s +5s", self_draw: true, flags: [first-turn]}
chiihou: {hand: "123p 567p 999s 44z 34s +5s", self_draw: true, flags: [first-turn], seat: S}
kokushi-musou: {hand: "19m 19p 19s 1234566z +7z"}
kokushi-musou-juusanmen: {hand: "19m 19p 19s 1234567z +6z"}
suuankou: {hand: "111m 555p 777s 99p 33z +9p", self_draw: true}
suuankou-tanki: {hand: "111m 555p 777s 999p 3z +3z"}
chuuren-poutou: {hand: "1112344567899p +9p"}
junsei-chuuren-poutou: {hand: "1112345678999p +4p"}
daisangen: {hand: "(555z) (666z) 234s 99p 77z +7z"}
shousuushii: {hand: "(222z) (333z) 444z 11z 45p +6p"}
daisuushii: {hand: "(111z) (222z) 333z 44z 55p +4z"}
tsuuiisou: {hand: "(222z) (333z) 555z 66z 44z +6z"}
chinroutou: {hand: "(111m) (999p) 111s 99m 99s +9s"}
ryuuiisou: {hand: "234s (666z) 333s 66s 88s +8s"}
suukantsu: {hand: "(1111m) (6666p) (7777s) (3333z) 8p +8p"}
suurenkou: {hand: "(333s) (444s) 555s 66s 99p +6s"}
isshoku-suujun: {hand: "234s 234s 234s 23s 99p +4s"}
daichisei: {hand: "1122334455667z +7z"}
daisharin: {hand: "2233445566778p +8p"}
daichikurin: {hand: "2233445566778s +8s"}
daisuurin: {hand: "2233445566778m +8m"}
dora: {hand: "123p 567p 999s 44z 34s +5s", flags: [riichi], dora: "1p"}
ura-dora: {hand: "123p 567p 999s 44z 34s +5s", flags: [riichi], dora: "6z", ura: "1p"}
kita: {hand: "123p 567p 999s 44z 34s +5s", flags: [riichi], kita: 1}
aka-dora: {hand: "123p 067p 999s 44z 34s +5s", flags: [riichi]}
