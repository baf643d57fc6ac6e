aktsioner:
  name: Aktsioner
  about: >-
    It is Alexander Zyryanov's stock-market game. Players buy and sell shares of four colours and move their prices with
    cards, and the richest at the end wins.
  rules: |-
    Everyone starts with one share of each of four colours, all priced at 100. The largest capital after the last round wins.
    In a turn you trade with the bank, play one card, and trade again. Shares bought before the card are not sold in that turn. The last round has no trades.
    A card changes the price of its own colour and of one that you choose; a +100 lowers the three others by 10, 20 and 30.
    When your card lowers shares that you hold, the bank pays you compensation. It pays your opponents none.
    No price rises above 250: every holder gets the excess as a dividend.
    No price falls below 10. That is zeroing: opponents buy their shares back by paying the difference, and lose those that they cannot pay for.
  format: "{big} × {small}, {rounds} rounds"
  no-last-compensation: no compensation in the last round
  avoid-zeroing: no zeroing
  refusal:
    no-trading-in-last-round: Nobody trades in the last round. Give the card alone.
    format: “{text}” is not a format. The formats are 3x5, 4x6 and 5x7.
    no-orders: The words “top-up” and “cash” belong only to games with no zeroing.
  sheet:
    opening: At the start every price is 100, and each player has one share of each colour and no cash.
  legend:
    under: "zeroing: the others buy their shares back"
    struck: shares before and after a buy-back
  calm-legend:
    under: four shares became one, to keep the price from falling below 10
    struck: shares before and after a consolidation
  order:
    cash: In a consolidation you are paid for the shares left over. To pay for one more whole share instead, end a move with “top-up”.
    top-up: In a consolidation you pay for one more whole share if you can. To be paid for the shares left over instead, end a move with “cash”.
  remark:
    last-trade: "This is your last chance to trade: the next round is a card alone."
    last-round: "This is the last round: a card alone, with no trades."
    last-round-unpaid: "This is the last round: a card alone, with no trades and no compensation."
