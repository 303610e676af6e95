title: Zung Jung, World Series of Mahjong
about: As played in 2008 and 2009, with the values of version 3.3. Later events dropped the minimum.
options:
  minimum: 5
  rounds: 2
unconfirmed: []
