# A hand that counts each pattern.

half-flush: {hand: "(555p) 12233789p33z 2f1235a +4p"}
full-flush: {hand: "(555p) 1223378999p 2f12a +4p"}
all-chows: {hand: "(456p) 1223378999p 2f1a +4p"}
all-pungs: {hand: "(222p) (55pJ) 3377799p 2f +9p"}
seven-pairs: {hand: "1133557799p112z 2f123a +2z"}
dragon-pung: {hand: "(555z) 1223378999p 2f123a +4p"}
little-three-dragons: {hand: "(555z) (666z) 12233p7z J 2f1a +4p"}
east-wind: {hand: "(111z) 1223378999p 3f123a +4p", seat: S}
north-wind: {hand: "(444z) 1223378999p 2f123a +4p"}
seat-wind: {hand: "(111z) 1223378999p 2f123a +4p"}
own-flower: {hand: "(555p) 1223378999p 1f1a +4p"}
own-season: {hand: "(555p) 1223378999p 5f1a +4p"}
fourth-flower: {hand: "(555p) 1223378999p 4f1a +4p"}
fourth-season: {hand: "(555p) 1223378999p 8f1a +4p"}
all-flowers: {hand: "(555p) 1223378999p 1234f +4p"}
all-seasons: {hand: "(555p) 1223378999p 5678f +4p"}
animal: {hand: "(555p) 1223378999p 13a +4p"}
face: {hand: "(555p) 1223378999p 56a +4p"}
all-animals: {hand: "(555p) 1223378999p 1234a +4p"}
all-faces: {hand: "(555p) 1223378999p 5678a +4p"}
declared-fly: {hand: "(555p) 1223378999p 2f99a +4p"}
kong-replacement: {hand: "(5555p) 1223378999p 2f12a +4p", self_draw: true, flags: [replacement]}
flower-replacement: {hand: "(555p) 1223378999p 2f19a +4p", self_draw: true, flags: [flower-replacement]}
robbing-kong: {hand: "(555p) 1223378999p 2f1a +4p", flags: [robbing-kong]}
big-three-dragons: {hand: "(555z) (666z) 2399p77z J 2f +4p"}
little-four-winds: {hand: "(222z) (333z) (444z) 23p11z 2f +4p"}
big-four-winds: {hand: "(111z) (222z) (333z) 55p44z 2f +4z"}
all-honours: {hand: "(222z) (333z) (555z) 4466z 2f +6z"}
four-kongs: {hand: "(1111p) (3333p) (5555p) [7777p] 2z 2f +2z"}
concealed-pungs: {hand: "111333555777p2z 2f +2z", self_draw: true}
nine-gates: {hand: "111234567999p J 2f +5p"}
thirteen-orphans: {hand: "19p1234567z JJJJ 2f +1p"}
no-flowers: {hand: "(555p) 1223378999p 9a +4p"}
kong-upon-kong: {hand: "(5555p) (1111p) 2378999p 2f12a +4p", self_draw: true, flags: [replacement, kong-upon-kong]}
last-tile: {hand: "(555p) 1223378999p 2f +4p", flags: [last-tile]}
heavenly-hand: {hand: "1223355578999p 2f12a +4p", self_draw: true, flags: [first-turn]}
earthly-hand: {hand: "1223355578999p 1f12a +4p", seat: W, discarder: E, flags: [first-turn]}
four-flies: {hand: "124578p1234567z 2f9999a"}
