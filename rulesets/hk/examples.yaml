# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

all-chows: {hand: "(234p) (345p) 678p 44z 23p +1p"}
all-pungs: {hand: "(222m) (555p) (777s) 33s 88p +8p"}
concealed-pungs: {hand: "222m 555p 777s 888p 3s +3s"}
seven-pairs: {hand: "2255m 3388p 44s 22z 7s +7s"}
half-flush: {hand: "(234p) (555p) 777p 44z 99p +9p"}
full-flush: {hand: "(234p) (555p) 777p 11p 99p +9p"}
mixed-terminals: {hand: "(111m) (999p) (444z) 11s 99s +9s"}
dragon-pung: {hand: "(222m) (555z) (777s) 33s 88p +8p"}
seat-wind: {hand: "(222m) (222z) (777s) 33s 88p +8p", seat: S}
round-wind: {hand: "(222m) (222z) (777s) 33s 88p +8p", round: S}
little-three-dragons: {hand: "(234m) (555z) (666z) 77z 88p +8p"}
big-three-dragons: {hand: "(234m) (555z) (666z) 77z 88p +7z"}
little-four-winds: {hand: "(222z) (333z) (444z) 11z 23m +4m"}
concealed-hand: {hand: "234p 666p 888p 44z 99p +9p"}
no-flowers: {hand: "(222m) (555p) (777s) 33s 88p +8p"}
own-flower: {hand: "(222m) (555p) (777s) 33s 88p 1f +8p"}
own-season: {hand: "(222m) (555p) (777s) 33s 88p 5f +8p"}
all-flowers: {hand: "(222m) (555p) (777s) 33s 88p 1234f +8p"}
all-seasons: {hand: "(222m) (555p) (777s) 33s 88p 5678f +8p"}
seven-flowers: {hand: "2356m 3468p 24578s 1234567f"}
eight-flowers: {hand: "2356m 3468p 24578s 12345678f"}
self-draw: {hand: "(222m) (555p) (777s) 33s 88p +8p", self_draw: true}
last-tile: {hand: "(222m) (555p) (777s) 33s 88p +8p", self_draw: true, flags: [last-tile]}
robbing-kong: {hand: "(222p) (555p) 44z 999p 67p +8p", flags: [robbing-kong]}
kong-replacement: {hand: "(2222m) (555p) (777s) 33s 88p +8p", self_draw: true, flags: [replacement]}
kong-upon-kong: {hand: "(2222m) (5555p) (777s) 33s 88p +8p", self_draw: true, flags: [replacement, kong-upon-kong]}
all-honours: {hand: "(222z) (333z) (555z) 66z 44z +4z"}
all-terminals: {hand: "(111m) (999p) (999m) 11s 99s +9s"}
nine-gates: {hand: "1112345678999m +3m"}
big-four-winds: {hand: "(111z) (222z) (333z) 44z 55m 2f +4z", seat: N, round: N}
four-kongs: {hand: "(2222m) (5555p) (7777s) [8888p] 3s +3s"}
thirteen-orphans: {hand: "19m 19p 19s 1234567z +1m"}
heavenly-hand: {hand: "234m 555p 777s 33s 88p +8p", self_draw: true, flags: [first-turn]}
earthly-hand: {hand: "234m 555p 777s 33s 88p +8p", seat: W, discarder: E, flags: [first-turn]}
quick-hand: {hand: "234m 555p 777s 33s 88p +8p", seat: S, self_draw: true, flags: [first-turn]}
jade-dragon: {hand: "(666z) (222s) (555s) 77s 99s +9s"}
ruby-dragon: {hand: "(777z) (222m) (555m) 77m 99m +9m"}
pearl-dragon: {hand: "(555z) (222p) (555p) 77p 99p +9p"}
