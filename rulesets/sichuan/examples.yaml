# A hand that counts each pattern.

kong: {hand: "(7777m) 123m456p2399p +1p"}
root: {hand: "(777m) 678m456p2399p +1p"}
all-pungs: {hand: "(222m) (555m) 777s3399s +9s"}
golden-wait: {hand: "(222m) (555m) (777s) (999s) 3s +3s"}
full-flush: {hand: "(222s) 345567s8899s +9s"}
seven-pairs: {hand: "115599m2244778p +8p"}
kong-replacement: {hand: "(7777m) 123m456p2399p +1p", self_draw: true, flags: [replacement]}
after-kong: {hand: "(777m) 123m456p2399p +1p", flags: [after-kong]}
robbing-kong: {hand: "(777m) 123m456p2399p +1p", flags: [robbing-kong]}
last-tile: {hand: "(777m) 123m456p2399p +1p", flags: [last-tile]}
