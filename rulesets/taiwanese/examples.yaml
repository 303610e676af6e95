# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

self-draw: {hand: "(111m) 456p 123s 456s 23p 55z +1p", self_draw: true}
concealed-hand: {hand: "111m 456p 123s 456s 23p 55z +1p"}
fully-concealed: {hand: "111m 456p 123s 456s 23p 55z +1p", self_draw: true}
single-wait: {hand: "(111m) 456p 123s 456s 13p 55z +2p"}
half-melded: {hand: "(123m) (456m) (777p) (234s) (888s) 3z +3z", self_draw: true}
melded-hand: {hand: "(123m) (456m) (777p) (234s) (888s) 3z +3z"}
robbing-kong: {hand: "(111m) 456p 123s 456s 23p 55z +1p", flags: [robbing-kong]}
kong-replacement: {hand: "(111m) 456p 123s 456s 23p 55z 3f +1p", self_draw: true, flags: [replacement]}
last-tile-draw: {hand: "(111m) 456p 123s 456s 23p 55z +1p", self_draw: true, flags: [last-tile]}
last-tile-claim: {hand: "(111m) 456p 123s 456s 23p 55z +1p", flags: [last-tile]}
all-chows: {hand: "(123m) 456m 567p 345s 23p 99s +4p"}
all-pungs: {hand: "(111m) (444p) (222s) 777s 99p 55z +9p"}
three-concealed-pungs: {hand: "(123m) 444p 222s 777s 78p 55z +9p"}
four-concealed-pungs: {hand: "(123m) 444p 222s 777s 99p 55z +9p", self_draw: true}
five-concealed-pungs: {hand: "111m 444p 222s 777s 99p 55z +9p", self_draw: true}
four-kongs: {hand: "(1111m) (4444p) (2222s) (7777s) 78p 55z +9p"}
pairs-and-pung: {hand: "1133m 2255p 4466s 88s 44z +4z"}
half-flush: {hand: "(111p) (456p) (789p) (999p) 23p 55z +4p"}
full-flush: {hand: "(111p) (456p) (789p) (999p) 23p 77p +4p"}
all-honours: {hand: "(222z) (333z) (555z) (666z) 44z 11z +4z"}
seat-wind: {hand: "(222z) 456p 123s 456s 23p 55z +1p", seat: S}
round-wind: {hand: "(222z) 456p 123s 456s 23p 55z +1p", round: S}
wind-pung: {hand: "(222z) (333z) 123s 456s 23p 55z +1p"}
dragon-pung: {hand: "(777z) 456p 123s 456s 23p 55z +1p"}
little-three-dragons: {hand: "(777z) (666z) 123s 456s 23p 55z +1p"}
big-three-dragons: {hand: "(777z) (666z) (555z) 456s 23p 44z +1p"}
little-four-winds: {hand: "(222z) (333z) (444z) 456s 23p 11z +1p"}
big-four-winds: {hand: "(111z) (222z) (333z) (444z) 23p 55s +1p"}
own-flower: {hand: "(111m) 456p 123s 456s 23p 55z 1f +1p"}
own-season: {hand: "(111m) 456p 123s 456s 23p 55z 5f +1p"}
bonus-tile: {hand: "(111m) 456p 123s 456s 23p 55z 127f +1p"}
all-flowers: {hand: "(111m) 456p 123s 456s 23p 55z 1234f +1p"}
all-seasons: {hand: "(111m) 456p 123s 456s 23p 55z 5678f +1p"}
eight-flowers: {hand: "(111m) 456p 123s 456s 23p 55z 12345678f +1p"}
robbing-flower: {hand: "(111m) 258p 147s 369s 1234z 12345678f", flags: [flower-win]}
earthly-ready: {hand: "111m 456p 123s 456s 23p 55z +1p", flags: [earthly-ready]}
heavenly-ready: {hand: "111m 456p 123s 456s 23p 55z +1p", flags: [heavenly-ready]}
human-hand: {hand: "111m 456p 123s 456s 23p 55z +1p", seat: W, discarder: S, flags: [first-turn]}
earthly-hand:
  - {hand: "111m 456p 123s 456s 23p 55z +1p", seat: S, self_draw: true, flags: [first-turn]}
  - {hand: "111m 456p 123s 456s 23p 55z +1p", seat: S, discarder: E, flags: [first-turn]}
heavenly-hand: {hand: "111m 456p 123s 456s 23p 55z +1p", self_draw: true, flags: [first-turn]}
