# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

big-four-winds: {hand: "(111z) (222z) 333z 44z 55m +4z"}
big-three-dragons: {hand: "(555z) (666z) 234m 99p 77z +7z"}
all-green: {hand: "(234s) (666z) 333s 66s 88s +8s"}
nine-gates: {hand: "1112345678999p +4p"}
four-kongs: {hand: "(2222m) (5555p) (7777s) (3333z) 8p +8p"}
seven-shifted-pairs: {hand: "3344556677889s +9s"}
thirteen-orphans: {hand: "19m 19p 19s 1234566z +7z"}
all-terminals: {hand: "(111m) (999p) 111s 99m 99s +9s"}
little-four-winds: {hand: "(222z) (333z) 444z 11z 45p +6p"}
little-three-dragons: {hand: "(555z) (666z) 234m 99p 77z +9p"}
all-honors: {hand: "(222z) (333z) 555z 66z 44z +6z"}
four-concealed-pungs: {hand: "222m 555p 777s 888p 3z +3z"}
pure-terminal-chows: {hand: "(123p) 123p 55p 789p 78p +9p"}
quadruple-chow: {hand: "(234m) (234m) 234m 23m 44z +4m"}
four-pure-shifted-pungs: {hand: "(333s) (444s) 555s 66s 88p +6s"}
four-pure-shifted-chows: {hand: "(123m) (234m) 345m 45m 44z +6m"}
three-kongs: {hand: "(2222m) (5555p) (7777s) 34m 44z +5m"}
all-terminals-and-honors: {hand: "(111m) (999p) 333z 11s 44z +4z"}
seven-pairs: {hand: "2255m 3388p 44s 33z 7s +7s"}
greater-honors-and-knitted-tiles: {hand: "147m 25p 36s 123456z +7z"}
all-even-pungs: {hand: "(222m) (444p) 666s 88p 22s +8p"}
full-flush: {hand: "(123s) (555s) 678s 99s 23s +4s"}
pure-triple-chow: {hand: "(345p) (345p) 34p 789s 44z +5p"}
pure-shifted-pungs: {hand: "(444m) (555m) 66m 123p 44z +6m"}
upper-tiles: {hand: "(789m) (777p) 888s 99p 78s +9s"}
middle-tiles: {hand: "(456m) (444p) 666s 55p 45s +6s"}
lower-tiles: {hand: "(123m) (333p) 222s 11p 23s +1s"}
pure-straight: {hand: "(123m) 456m 78m 234p 44z +9m"}
three-suited-terminal-chows: {hand: "(123m) 789m 123p 78p 55s +9p"}
pure-shifted-chows: {hand: "(123p) (345p) 56p 789s 44z +7p"}
all-fives: {hand: "(345m) (555p) 567m 55s 34s +5s"}
triple-pung: {hand: "(444m) (444p) 44s 678m 33z +4s"}
three-concealed-pungs: {hand: "(678m) 222m 555p 777s 4z +4z"}
lesser-honors-and-knitted-tiles: {hand: "147m 258p 36s 12356z +7z"}
knitted-straight: {hand: "(555m) 147m 258p 36s 44z +9s"}
upper-four: {hand: "(678m) (999p) 888m 66p 78s +9s"}
lower-four: {hand: "(234m) (111p) 222p 44s 23s +1s"}
big-three-winds: {hand: "(222z) (333z) 44z 345m 88p +4z"}
mixed-straight: {hand: "(123m) 456p 78s 333p 44z +9s"}
reversible-tiles: {hand: "(123p) (456s) 888s 99p 34p +5p"}
mixed-triple-chow: {hand: "(345m) 345p 34s 777m 44z +5s"}
mixed-shifted-pungs: {hand: "(333m) (444p) 55s 678m 44z +5s"}
chicken-hand: {hand: "(234m) (888p) 567s 34p 44z +5p"}
last-tile-draw: {hand: "(234m) (888p) 567s 34p 44z +5p", self_draw: true, flags: [last-tile]}
last-tile-claim: {hand: "(234m) (888p) 567s 34p 44z +5p", flags: [last-tile]}
out-with-replacement-tile: {hand: "(234m) (8888p) 567s 34p 44z +5p", self_draw: true, flags: [replacement]}
robbing-the-kong: {hand: "(234m) (888p) 567s 34p 44z +5p", flags: [robbing-kong]}
two-concealed-kongs: {hand: "[2222m] [8888p] 567s 34p 44z +5p"}
all-pungs: {hand: "(222m) (555p) 666z 88s 33s +8s"}
half-flush: {hand: "(123m) (666z) 567m 99m 34m +5m"}
mixed-shifted-chows: {hand: "(234m) 345p 45s 678m 88p +6s"}
all-types: {hand: "(234m) (666z) 678p 44z 45s +6s"}
melded-hand: {hand: "(234m) (888p) (567s) (666z) 5p +5p"}
two-dragon-pungs: {hand: "(555z) 234m 567m 66z 88p +6z"}
melded-and-concealed-kong: {hand: "(2222m) [8888p] 555s 33m 44z +3m"}
outside-hand: {hand: "(123m) (666z) 789p 44z 23s +1s"}
fully-concealed-hand: {hand: "234m 678m 345p 67s 55s +8s", self_draw: true}
two-melded-kongs: {hand: "(2222m) (8888p) 555s 33m 44z +3m"}
last-tile: {hand: "(234m) 678m 345p 67s 55s +8s", flags: [last-of-kind]}
dragon-pung: {hand: "(123m) (777z) 456p 78s 22p +9s"}
prevalent-wind: {hand: "(123m) (222z) 456p 78s 22p +9s", round: S}
seat-wind: {hand: "(123m) (222z) 456p 78s 22p +9s", seat: S}
concealed-hand: {hand: "234m 345p 45s 888m 44z +6s"}
all-chows: {hand: "(234m) 345p 45s 678m 99p +6s"}
tile-hog: {hand: "(234m) 345p 45s 222m 44z +6s"}
double-pung: {hand: "(222m) (222p) 555s 88s 44z +8s"}
two-concealed-pungs: {hand: "(222m) (333p) 555s 888s 4z +4z"}
concealed-kong: {hand: "(234m) [8888m] 345p 45s 44z +6s"}
all-simples: {hand: "(234m) 345p 45s 888m 77p +6s"}
pure-double-chow: {hand: "(123m) 123m 456p 78s 44z +9s"}
mixed-double-chow: {hand: "(234m) (666z) 234p 44z 67s +8s"}
short-straight: {hand: "(123p) 456p 666z 44z 99p +9p"}
two-terminal-chows: {hand: "(123p) 789p 666z 44z 45p +3p"}
pung-of-terminals-or-honors: {hand: "(123m) (999p) 456p 78s 44z +9s"}
melded-kong: {hand: "(123m) (8888p) 456p 78s 44z +9s"}
one-voided-suit: {hand: "(222m) (555p) 666z 88m 33p +8m"}
no-honors: {hand: "(123m) (888p) 456p 78s 22s +9s"}
edge-wait: {hand: "(123m) (888p) 456p 89s 44z +7s"}
closed-wait: {hand: "(123m) (888p) 456p 79s 44z +8s"}
single-wait: {hand: "(123m) (888p) 456p 789s 4z +4z"}
self-drawn: {hand: "(123m) (888p) 456p 78s 44z +9s", self_draw: true}
flower-tiles: {hand: "(123m) (888p) 456p 78s 44z 3f +9s"}
