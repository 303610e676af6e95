# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

all-chows: {hand: "(123m) 456p 234s 78s 33z +9s"}
concealed-hand: {hand: "111m 456p 234s 78s 33z +9s"}
all-simples: {hand: "(222m) 456p 234s 67s 88p +8s"}
half-flush: {hand: "(123p) (555p) 678p 44z 99p +9p"}
full-flush: {hand: "(123p) (555p) 678p 22p 99p +9p"}
nine-gates: {hand: "1112345678999m +5m"}
value-honour: {hand: "(777z) (222z) 123m 78s 55p +9s", seat: S}
little-three-dragons: {hand: "(555z) (666z) 234m 78s 77z +9s"}
big-three-dragons: {hand: "(555z) (666z) (777z) 78s 22m +9s"}
little-three-winds: {hand: "(222z) (333z) 234m 78s 44z +9s"}
big-three-winds: {hand: "(222z) (333z) (444z) 78s 22m +9s"}
little-four-winds: {hand: "(222z) (333z) (444z) 78s 11z +9s"}
big-four-winds: {hand: "(111z) (222z) (333z) 44z 55m +4z"}
all-honours: {hand: "(222z) (333z) (555z) 66z 44z +6z"}
all-pungs: {hand: "(222m) (555p) (777s) 33s 99p +9p"}
two-concealed-pungs: {hand: "(123m) 555p 777s 78p 33z +9p"}
three-concealed-pungs: {hand: "(123m) 555p 777s 99p 33z +9p", self_draw: true}
four-concealed-pungs: {hand: "222m 555p 777s 999p 3z +3z"}
one-kong: {hand: "(1111m) 456p 234s 78s 33z +9s"}
two-kongs: {hand: "(1111m) [4444p] 234s 78s 33z +9s"}
three-kongs: {hand: "(1111m) (4444p) (2222s) 78s 33z +9s"}
four-kongs: {hand: "(1111m) (4444p) (2222s) (8888s) 3z +3z"}
pure-double-chow: {hand: "(111m) 334455p 78s 33z +9s"}
twice-double-chow: {hand: "(345p) 345p 789s 78s 33z +9s"}
pure-triple-chow: {hand: "(345p) (345p) 345p 78s 33z +9s"}
quadruple-chow: {hand: "(345p) (345p) (345p) 34p 33z +5p"}
mixed-triple-chow: {hand: "(345m) 345p 345s 78s 33z +9s"}
little-triple-pung: {hand: "(444m) (444p) 123p 78s 44s +9s"}
triple-pung: {hand: "(444m) (444p) (444s) 78s 33z +9s"}
pure-straight: {hand: "(111m) 123456s 78s 33z +9s"}
pure-shifted-pungs: {hand: "(444m) (555m) (666m) 78s 33z +9s"}
four-pure-shifted-pungs: {hand: "(444m) (555m) (666m) 77m 99s +7m"}
outside-hand: {hand: "(111m) 123p 789p 78s 33z +9s"}
pure-outside-hand: {hand: "(111m) 123p 789p 78s 11s +9s"}
mixed-terminals: {hand: "(111m) (999p) (444z) 11s 33z +1s"}
all-terminals: {hand: "(111m) (999p) (999m) 11s 11p +1s"}
last-tile-draw: {hand: "(111m) 456p 234s 78s 33z +9s", self_draw: true, flags: [last-tile]}
last-tile-claim: {hand: "(111m) 456p 234s 78s 33z +9s", flags: [last-tile]}
kong-replacement: {hand: "(1111m) 456p 234s 78s 33z +9s", self_draw: true, flags: [replacement]}
robbing-kong: {hand: "(111m) 456p 234s 78s 33z +9s", flags: [robbing-kong]}
heavenly-hand: {hand: "111m 456p 234s 78s 33z +9s", self_draw: true, flags: [first-turn]}
earthly-hand: {hand: "111m 456p 234s 78s 33z +9s", seat: W, discarder: E, flags: [first-turn]}
thirteen-orphans: {hand: "19m 19p 19s 1234567z +1m"}
seven-pairs: {hand: "2222m 4466p 99s 33z 7s +7s"}
chicken-hand: {hand: "(111m) 456p 234s 78s 33z +9s"}
