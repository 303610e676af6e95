title: American
about: National Mah Jongg League style. A hand wins only by matching a line of the card.
unit: points
units: {points: {}, doubles: {max: 4}}
uses: [liability]

flowers-in-hand: true
jokers: {count: 8, smallest-group: 3, fifth-copy: true}
melds: [pung, kong]

options:
  discarder-pays:
    default: double
    choices: [double, all, alone]
    about: "On a discard: the discarder pays double and the others single; or pays all four shares; or pays double, and the others nothing."
  rounds: {default: 1, min: 1, max: 4, about: "The rounds in a game, each of four deals."}
unconfirmed: [discarder-pays, rounds]

payments:
  discarder: {option: discarder-pays, cases: {double: 2, all: 4, alone: 2}}
  others: {option: discarder-pays, cases: {double: 1, all: 0, alone: 0}}
  self-draw: 2

patterns:
  jokerless:
    name: Jokerless
    aliases: [no jokers]
    value: 1
    unit: doubles
    bonus: true
    when: {not: {jokers: 1}, groups: {kind: [pung, quad, quint, sextet]}}
    about: Doubles a line that could have held a joker and has none.

penalties:
  dead-hand:
    name: Dead hand
    about: A false win, a wrong number of tiles or a false exposure. The player stops playing, and still pays the winner.
    dead-hand: true
    unconfirmed: true
    false-wins: [wrong-tile, not-waiting, not-allowed, too-many-tiles, too-few-tiles, false-meld]

# A practice card made up for this project. It is not the League's card of any year.
card:
  Years:
    year-1: {value: 25, hand: "FFF 1907a 999b 7777c"}
    year-2: {value: 30, hand: "1907a 1907b 000 RRR"}
    year-3: {value: 35, hand: "NS 1907a 111b 999b EW", concealed: true}
  Evens:
    even-1: {value: 25, hand: "F 2222a 444a 666a 888a"}
    even-2: {value: 25, hand: ["2222a 4a 6666a 8a FFFF", "2222a 4a 6666b 8b FFFF"]}
    even-3: {value: 30, hand: "2468a XXXb XXXc ZZ DDa", x: even}
    even-4: {value: 35, hand: "222a 4b 666c 8b DDDa DDDc", concealed: true}
  Odds:
    odd-1: {value: 25, hand: "1a 333a 5555a 777a 999a"}
    odd-2: {value: 25, hand: ["111a 5555b 999a DDDDc", "333a 5555b 777a DDDDc"]}
    odd-3: {value: 30, hand: "13579a XXXXb XXXb DDc", x: odd}
  Like numbers:
    like-1: {value: 25, hand: "F 111a 111b 111c ZZZZ", slide: any}
    like-2: {value: 25, hand: "222a 2222b 222c DDDD*", slide: even}
    like-3: {value: 30, hand: "111a Da 111b Db EEE SSS", slide: odd}
    like-4: {value: 30, hand: "3a 3333b 333c GGG NNN", slide: [3, 6, 9]}
  Runs:
    run-1: {value: 25, hand: "1111a 2a 3333a 4a FFFF", slide: any}
    run-2: {value: 25, hand: "111a 222b 333c 4444a Da", slide: any}
    run-3: {value: 30, hand: "111a 444b 777c NEWS F", slide: any}
    run-4: {value: 30, hand: "123a Xa XXXb XXXc ZZZZ", x: [1, 2, 3], slide: any}
    run-5: {value: 35, hand: "123a 444b 555b 678c DDb", slide: any, concealed: true}
  Winds and dragons:
    wind-1: {value: 25, hand: ["NNNN EEE RRRR 000", "SSSS WWW GGGG 000"]}
    wind-2: {value: 25, hand: "ZZZ DDDa DDDDb FFFF"}
    wind-3: {value: 30, hand: "NNEWSS 555a 555b RG"}
    wind-4: {value: 35, hand: "EEE WWW 19a 19b 19c FF", concealed: true}
  Quints and sextets:
    quint-1: {value: 40, hand: "11111a 222a 333a FFF", slide: any}
    quint-2: {value: 45, hand: "XXXXXa YYYYYb ZZZ F", x: any, y: any}
    quint-3: {value: 45, hand: "DDDDDa 1111b 22222b", slide: odd}
    sextet-1: {value: 50, hand: "FFFFFF 555a 555b NS"}
    sextet-2: {value: 60, hand: "111111a 999999b 00"}
  Singles and pairs:
    pairs-1: {value: 50, hand: "11a 22b 33c 44a 55b 66c ZZ", slide: any, concealed: true}
    pairs-2: {value: 50, hand: "147a 258b 369c NEWS F", concealed: true}
    pairs-3: {value: 50, hand: "22a 22a 77b 77b DDc DDc NS", concealed: true}
    pairs-4: {value: 75, hand: "1907a 1907b RRGG FF", concealed: true}
