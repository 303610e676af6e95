# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

mahjong: {hand: "(234m) (555p) (777s) 33s 88p +8p"}
exposed-minor-pung: {hand: "(234m) (999p) (111s) 88p 44z +8p"}
exposed-major-pung: {hand: "(234m) (555p) (777s) 33s 99p +9p"}
concealed-minor-pung: {hand: "(234m) (555p) (777s) 33s 88p +8p", self_draw: true}
concealed-major-pung: {hand: "(234m) (555p) (777s) 33s 99p +9p", self_draw: true}
exposed-minor-kong: {hand: "(234m) (5555p) (777s) 33s 88p +8p"}
exposed-major-kong: {hand: "(234m) (9999p) (777s) 33s 88p +8p"}
concealed-minor-kong: {hand: "(234m) [5555p] (777s) 33s 88p +8p"}
concealed-major-kong: {hand: "(234m) [9999p] (777s) 33s 88p +8p"}
dragon-pair: {hand: "(234m) (555p) (777s) 55z 88p +8p"}
own-wind-pair: {hand: "(234m) (555p) (777s) 22z 88p +8p", seat: S}
prevailing-wind-pair: {hand: "(234m) (555p) (777s) 22z 88p +8p", round: S}
bonus-tile: {hand: "(234m) (555p) (777s) 33s 88p 2f +8p"}
winning-from-wall: {hand: "(234m) (555p) (777s) 33s 88p +8p", self_draw: true}
only-place: {hand: "(555p) (777s) (888p) 33s 24m +3m"}
fishing-the-eyes-minor: {hand: "(555p) (777s) (888p) 2345m +5m"}
fishing-the-eyes-major: {hand: "(555p) (777s) (888p) 1234m +1m"}
dragon-set: {hand: "(234m) (555z) (777s) 33s 88p +8p"}
own-wind-set: {hand: "(234m) (222z) (777s) 33s 88p +8p", seat: S}
prevailing-wind-set: {hand: "(234m) (222z) (777s) 33s 88p +8p", round: S}
little-three-dragons: {hand: "(234m) (555z) (666z) 77z 88p +8p"}
big-three-dragons:
  - {hand: "(234m) (555z) (666z) 77z 88p +7z"}
  - {hand: "(555z) (666z) (777z) 23m 88p"}
little-four-winds: {hand: "(222z) (333z) (444z) 11z 23m +4m"}
big-four-winds: {hand: "(111z) (222z) (333z) 444z 5m"}
three-concealed-pungs: {hand: "(234m) 555p 777s 33s 88p +8p", self_draw: true}
own-flower-and-season: {hand: "(234m) (555p) (777s) 33s 88p 15f +8p"}
all-flowers: {hand: "(234m) (555p) (777s) 33s 88p 1234f +8p"}
all-seasons: {hand: "(234m) (555p) (777s) 33s 88p 5678f +8p"}
no-score-hand: {hand: "(234m) (345p) 678s 88p 23s +4s"}
no-chows: {hand: "(222m) (555p) (777s) 33s 88p +8p"}
concealed-hand: {hand: "234m 555p 777s 44z 88p +8p", self_draw: true}
one-suit-with-honours: {hand: "(234p) (555p) (777p) 44z 88p +8p"}
one-suit-only: {hand: "(234p) (555p) (777p) 11p 88p +8p"}
all-majors: {hand: "(111m) (999p) (444z) 11s 99s +9s"}
loose-tile: {hand: "(234m) (5555p) (777s) 33s 88p +8p", self_draw: true, flags: [replacement]}
last-wall-tile: {hand: "(234m) (555p) (777s) 33s 88p +8p", self_draw: true, flags: [last-tile]}
last-discard: {hand: "(234m) (555p) (777s) 33s 88p +8p", flags: [last-tile]}
robbing-kong: {hand: "(555p) (777s) (888p) 33s 45m +3m", flags: [robbing-kong]}
original-call: {hand: "234m 555p 777s 33s 88p +8p", flags: [original-call]}
heavens-blessing: {hand: "234m 555p 777s 33s 88p +8p", self_draw: true, flags: [first-turn]}
earths-blessing: {hand: "234m 555p 777s 33s 88p +8p", seat: W, discarder: E, flags: [first-turn]}
plum-blossom: {hand: "(2222m) (777s) (888m) 33s 34p +5p", self_draw: true, flags: [replacement]}
moon-from-the-sea: {hand: "(222m) (777s) (888m) 33s 23p +1p", self_draw: true, flags: [last-tile]}
carrying-pole: {hand: "(222m) (777p) (888m) 33p 34s +2s", flags: [robbing-kong]}
kong-upon-kong: {hand: "(2222m) (5555p) (777s) 88p 34s +5s", self_draw: true, flags: [replacement, kong-upon-kong]}
easts-thirteenth-win: {hand: "(234m) (555p) (777s) 33s 88p +8p", flags: [easts-thirteenth-win]}
four-kongs: {hand: "(2222m) (5555p) (7777s) [8888p] 3s +3s"}
buried-treasure: {hand: "222p 555p 777p 44z 99p +9p", self_draw: true}
concealed-clear-suit: {hand: "123p 555p 777p 22p 99p +9p", self_draw: true}
three-great-scholars: {hand: "(555z) (666z) (222m) 77z 88p +7z"}
four-blessings: {hand: "(111z) (222z) (333z) 44z 55m +4z", seat: N, round: N}
all-honours: {hand: "(222z) (333z) (555z) 66z 44z +4z"}
heads-and-tails: {hand: "(111m) (999p) (999m) 11s 99s +9s"}
imperial-jade: {hand: "(222s) (444s) (666z) 33s 88s +8s"}
nine-gates:
  - {hand: "1112345678999m +3m"}
  - {hand: "1112345678999m +3m", seat: W, discarder: S, flags: [first-turn]}
wriggling-snake:
  - {hand: "(111p) (999p) 22p 345p 67p +8p"}
  - {hand: "1123456789p 123z +4z"}
thirteen-unique-wonders:
  - {hand: "19m 19p 19s 1234567z +1m"}
  - {hand: "19m 19p 19s 1234567z +1m", seat: S, self_draw: true, flags: [first-turn]}
heavenly-twins: {hand: "11p 33p 44p 66p 77p 88p 9p +9p"}
seven-twins: {hand: "44z 33p 44p 66p 77p 88p 9p +9p"}
five-doubles: {hand: "(555z) (666z) (222m) 77z 88p +8p"}
easts-ninth-win: {hand: "(234m) (555p) (777s) 33s 88p +8p", flags: [easts-ninth-win]}
own-flower: {hand: "(234m) (555p) (777s) 33s 88p 1f +8p"}
own-season: {hand: "(234m) (555p) (777s) 33s 88p 5f +8p"}
purity: {hand: "(222p) (555p) (777p) 11p 88p +8p"}
purity-last-discard: {hand: "(222p) (555p) (777p) 11p 88p +8p", flags: [last-tile]}
all-pair-honours: {hand: "1199m 1199p 11s 22z 3z +3z"}
knitting: {hand: "1245789m 124578p +9p"}
triple-knitting: {hand: "13579m 13579p 135s +7s"}
gates-of-heaven: {hand: "111m 2345678999m +5m", self_draw: true}
