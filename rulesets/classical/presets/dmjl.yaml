title: Chinese Classical, DMJL
about: The German league's rules, as the program kajongg has them.
options: {limit: 500}

flags:
  easts-ninth-win: {about: East wins for the ninth time in a row., needs: [dealer]}

patterns:
  winning-from-wall: {when: self-drawn, about: "The winning tile was drawn, a replacement tile too."}
  three-great-scholars: {when: big-three-dragons, about: Sets of all three dragons.}
  original-call:
    when: {flag: original-call, groups: {state: exposed, max: 2}}
    about: The hand was ready after its first discard, and shows at most two exposed groups.
  easts-thirteenth-win: remove
  easts-ninth-win:
    name: East's Ninth Win
    value: 1
    when: {flag: easts-ninth-win}
    unit: limit
    tier: limit
    about: East wins for the ninth time in a row.
