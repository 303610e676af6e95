title: Chinese Official, Mahjong-O-Matic
about: The readings of the Mahjong-O-Matic scorer.
options:
  flower-value: 2
  four-chows-all-chows: false
  spanning-links: false
  melded-and-concealed-kong: 0
  knitted-wait: outside-straight
