title: Chinese Classical, with the twins
about: The default, plus two hands of seven pairs and a limit for five doubles.
shapes:
  seven-pairs: {settings: {one-suit: true}}

patterns:
  heavenly-twins:
    name: Heavenly Twins
    value: 1
    when: [seven-pairs, {any: [all-honours, full-flush]}]
    aliases: [The Heavenly Twins]
    unit: limit
    idea: seven-pairs
    unconfirmed: true
    about: Seven different pairs, all honours or all of one suit.
  seven-twins:
    name: Seven Twins
    value: 0.5
    when: [seven-pairs, half-flush]
    unit: limit
    idea: seven-pairs
    about: Seven different pairs from one suit and the honours, both present.
  five-doubles:
    name: Five Doubles
    value: 1
    when: awarded
    unit: limit
    about: A winner with five doubles, or with four and at least 32 points, scores the limit.
