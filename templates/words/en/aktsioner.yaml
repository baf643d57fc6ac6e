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
    The calm variant has no zeroing: before such a fall, several cheap shares are consolidated into one dear one.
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
  form:
    title: Shares left over by a consolidation
    order: What to do with shares that do not make a whole one
    cash: Take cash
    top-up: Top up
  option-for-two:
    format: "{value, select, label {Format} 3x5 {3 × 5: 8 rounds} 4x6 {4 × 6: 10 rounds} other {5 × 7: 12 rounds}}"
  option:
    format: "{value, select, label {Format} 3x5 {3 × 5: 8 rounds, up to 6 players} 4x6 {4 × 6: 10 rounds, up to 5 players} other {5 × 7: 12 rounds, up to 4 players}}"
    lastMoveCompensation: Pay compensation in the last round too
    avoidZeroing: The calm variant, with no zeroing
  calm: This game has no zeroing and no bankruptcy. Before a price would fall below 10, its shares are consolidated, so that several cheap ones become one dear one.
  fine-points: |-
    In the 4 × 6 format a hand has four big cards (+100, ×2, :2) and six small ones, and there are as many rounds as cards. Only hands are secret.
    The bank buys and sells any number of shares, but gives no credit.
    Half a price rounds up to a ten, so 170 becomes 90. Half of 10 is a zeroing.
    A buy-back, for example: red stands at 20 and takes −50. It stops at 10, and the buy-back costs 40 a share. With 500 in cash you keep 12 shares, and the bank takes the rest.
    A player who comes to their turn with no shares and cannot buy one is bankrupt, and out.
    One who resigns or runs out of time cannot win. Equal capitals are a draw.
    In the calm variant shares are consolidated instead of zeroed: the price is multiplied, and every holding divided, by the same number. Shares left over are paid out, or topped up to a whole one.
  by-letter: |-
    On these pages you make a move with buttons. In a letter it is one line: 3b / -40y +50b / 2b 2y 1g.
    That is your shares before the card, the card with its price changes, and your shares after it. A colour left out is sold.
    A dash is no trade, and *y puts all your money into yellow. In the last round, write the card alone.
