# A hand that counts each pattern. Of several, the first that counts under the rules in force is used.

all-simples: {hand: "22234555678888"}
all-pungs: {hand: "11133355577799"}
pinfu: {hand: "12233455567789"}
pure-straight: {hand: "12222345678889"}
double-chow: {hand: "11223355577799"}
twice-double-chow: {hand: "11223355667799"}
outside-hand: {hand: "11112377889999"}
nine-gates: {hand: "11123455678999"}
seven-pairs: {hand: "11224455778899"}
