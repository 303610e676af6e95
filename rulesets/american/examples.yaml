# A hand that counts each line of the practice card, and one without jokers.

year-1: {hand: "(777sJ) 99m19p5z JJ 12f +7p"}
year-2: {hand: "179m179p555777z J +5z"}
year-3: {hand: "179m1119p12345z J +9p"}
even-1: {hand: "(2222s) 444666888s +1f"}
even-2: {hand: "(1234f) 22224m666p J +8p"}
even-3: {hand: "2468m444p444s337z +7z"}
even-4: {hand: "222m4p8p666s66677z +7z"}
odd-1: {hand: "(55pJJ) 133377799p +9p"}
odd-2: {hand: "333777m5555p666z +6z"}
odd-3: {hand: "13579m5555p6z JJJ +6z"}
like-1: {hand: "888m888p888s3333z +5f"}
like-2: {hand: "666m6666p666s555z +5z"}
like-3: {hand: "777m777s1112227z +6z"}
like-4: {hand: "9999p999s444666z +9m"}
run-1: {hand: "(6666p) 78888p 1234f +9p"}
run-2: {hand: "2225555m333p444s +7z"}
run-3: {hand: "333m666p999s1234z +1f"}
run-4: {hand: "4556m555p555s111z +1z"}
run-5: {hand: "234m555666p789s5z +5z"}
wind-1: {hand: "(2222z) 333555666z +6z"}
wind-2: {hand: "(123fJ) 444555777z +7z"}
wind-3: {hand: "555m555s1223446z +7z"}
wind-4: {hand: "19m19p19s111333z 1f +2f"}
quint-1: {hand: "(4444sJ) 555666s 12f +3f"}
quint-2: {hand: "2222m777p111z JJJ +1f"}
quint-3: {hand: "33334444p7777z J +J", self_draw: true}
sextet-1: {hand: "(123456f) 555m555p2z +4z"}
sextet-2: {hand: "1111m9999s5z JJJJ +5z"}
pairs-1: {hand: "4477m5588p6699s3z +3z"}
pairs-2: {hand: "147s258m369p1234z +8f"}
pairs-3: {hand: "2222m7777p66662z +4z"}
pairs-4: {hand: "179m179s556677z 1f +2f"}
jokerless: {hand: "(7777s) 999m19p5z 123f +7p"}
