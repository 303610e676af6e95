# A hand that counts each pattern.

ping-hu: {hand: "(123m) 456p23789s33z +4s"}
lesser-ping-hu: {hand: "(123m) 456p23789s33z 2f +4s"}
all-pungs: {hand: "(222m) (555p) 777s3399s +9s"}
half-flush: {hand: "(123s) (555s) 23789s33z +4s"}
full-flush: {hand: "(123s) (555s) 2377789s +1s"}
all-green: {hand: "(234s) (666z) 2346688s +8s"}
mixed-terminals: {hand: "(111m) (999p) 11999s33z +3z"}
dragon-pung: {hand: "(555z) (666z) 123m2345s +5s"}
seat-wind: {hand: "(222z) 123m456p2345s +5s", seat: S}
round-wind: {hand: "(222z) 123m456p2345s +5s", round: S}
little-three-dragons: {hand: "(555z) (666z) 123m23s77z +4s"}
little-four-winds: {hand: "(222z) (333z) (444z) 23s11z +4s"}
own-flower: {hand: "(123m) (555p) 2345789s 1f +5s"}
own-season: {hand: "(123m) (555p) 2345789s 5f +5s"}
all-flowers: {hand: "(123m) (555p) 2345789s 1234f +5s"}
all-seasons: {hand: "(123m) (555p) 2345789s 5678f +5s"}
animal: {hand: "(123m) (555p) 2345789s 13a +5s"}
all-animals: {hand: "(123m) (555p) 2345789s 1234a +5s"}
concealed-self-draw: {hand: "[5555p] 123m2345789s +5s", self_draw: true}
self-draw: {hand: "(123m) (555p) 2345789s +5s", self_draw: true}
kong-replacement: {hand: "(123m) (5555p) 2345789s +5s", self_draw: true, flags: [replacement]}
flower-replacement: {hand: "(123m) (555p) 2345789s 2f +5s", self_draw: true, flags: [flower-replacement]}
robbing-kong: {hand: "(123m) (555p) 2355789s +4s", flags: [robbing-kong]}
last-tile: {hand: "(123m) (555p) 2345789s +5s", flags: [last-tile]}
thirteen-orphans: {hand: "19m19p19s1234567z +1m"}
eight-flowers: {hand: "147m258p369s1234z 12345678f"}
big-three-dragons: {hand: "(555z) (666z) (777z) 23m55s +4m"}
big-four-winds: {hand: "(111z) (222z) (333z) 44z55s +4z"}
all-honours: {hand: "(222z) (333z) (555z) 4466z +6z"}
all-terminals: {hand: "(111m) (999p) 99m11999s +1s"}
concealed-pungs: {hand: "111m333p555777s2z +2z", self_draw: true}
nine-gates: {hand: "1112345567999m +8m"}
four-kongs: {hand: "(1111m) (3333p) (5555s) [7777s] 2z +2z"}
kong-upon-kong: {hand: "(1111m) (5555p) 2345789s +5s", self_draw: true, flags: [replacement, kong-upon-kong]}
heavenly-hand: {hand: "123m555p2345789s +5s", self_draw: true, flags: [first-turn]}
earthly-hand: {hand: "123m555p2345789s +5s", seat: W, discarder: E, flags: [first-turn]}
humanly-hand: {hand: "123m555p2345789s +5s", seat: W, discarder: S, flags: [first-turn]}
