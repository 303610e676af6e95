title: Riichi, with local yaku
about: A club's yaku list. Where it is silent (fu, dora, payments, the game), Tenhou's rules apply.
options:
  isshoku-sanjun: true
  sanrenkou: true
  suurenkou: true
  isshoku-suujun: true
  daichisei: true
  daisharin: true
  daichikurin: true
  daisuurin: true
  renhou: yakuman
  double-yakuman: true
  pinfu-tsumo-fu: 30
  nagashi-mangan: closed
  kokushi-robs-concealed-kong: true
unconfirmed: [yakuman-add]
