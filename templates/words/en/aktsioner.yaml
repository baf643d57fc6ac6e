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
  lock: Shares bought before the card cannot be sold in that turn, whichever way their price goes. Older shares of that colour can.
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
  rulebook: |-
    The start
    There are shares of four colours: blue, red, yellow and green. Every price starts at 100, and moves in tens between 10 and 250.
    Each player gets one share of each colour, a hand of cards and no cash. Only hands are secret.
    The usual format, 4 × 6, deals four big cards and six small ones: 10 rounds, for two to five players. The format 3 × 5 has 8 rounds and up to six players, and 5 × 7 has 12 rounds and up to four.

    Big and small cards
    A card has a colour, and a figure that changes its price. Its other figures are free: you choose which of the other colours take them.
    There are 20 big cards. A +100 lowers the three other prices by 10, 20 and 30, and each colour has three of them. A ×2 doubles its own price and halves another, and a :2 does the reverse; each colour has one of each.
    There are 32 small cards, all different. The cards +30, +40, +50 and +60 lower another price by 60, 50, 40 and 30, in that order. The cards −60, −50, −40 and −30 raise another by 30, 40, 50 and 60.
    Half a price rounds up to a ten, so 170 becomes 90. The one exception is half of 10, which is 5, and so a zeroing.

    A turn
    Players move in order. First you trade with the bank at the present prices, and what you sell pays for what you buy. The bank never runs out of shares or money, but it gives no credit, and you can sell only what you hold.
    Then you play one card. All its prices change together.
    Then you trade again, at the new prices. Of each colour you must keep as many shares as you bought before the card, whichever way its price went. Shares that you had earlier may be sold.
    The last round has no trades: each player only plays the card that is left.
    Nobody may buy beyond a holding of 1,000,000,000 shares of a colour.

    Compensation, dividends and buy-backs
    Compensation. When your card lowers a price, the bank pays you the old price less the new for each share of it that you hold. So your own card never lowers your capital. Your opponents get nothing.
    Dividends. No price rises above 250. Every holder is paid the excess on each share.
    Zeroing. No price falls below 10. When a card would take it lower, every holder but the mover buys those shares back, paying for each as much as the price fell short of 10.
    A buy-back is not a choice. It takes all the cash that it needs, dividends from the same card included, and no other share is sold to pay for it. Shares left unpaid go to the bank.
    When a card zeroes several colours, the cheapest buy-back comes first. Of two that cost the same, the colour that stood lower comes first.
    For example, red stands at 20 and takes −50. It stops at 10, the mover is paid 10 a share, and the buy-back costs 40. An opponent with 30 red and 500 in cash keeps 12 shares, loses 18, and has 20 in cash left.

    The end
    The game ends after the last round, or when one player is left. Capital is cash plus shares at the present prices. Of those still in, the one with the greatest capital wins, and equal capitals are a draw.
    A player who comes to their turn with no shares and cannot buy even the cheapest is bankrupt. They are out for good, and their capital is the cash left. Nobody goes bankrupt after the final turn of the game.
    One who resigns or runs out of time is out too, and cannot win. Their shares go to the bank unpaid, and their cards stay unplayed. The rest play on, if there are two or more.

    Variants
    Players may agree that no compensation is paid in the last round. Dividends and buy-backs remain.
    The calm variant has no zeroing and no bankruptcy. Before a card would take a price below 10, that colour is consolidated: its price is multiplied, and every holding divided, by the smallest number from 2 to 7 that is enough. The card then acts as usual, with compensation, in the last round too.
    For example, a price of 20 takes −60. Four shares become one, the price becomes 80, and the card brings it back to 20.
    The bank pays the old price for shares that do not make a whole one. You may instead pay that price for those that are missing: end any move with “top-up”. The choice holds from that card on, until you end a move with “cash”. One who cannot pay gets cash.
    Colours are consolidated in the order blue, red, yellow, green, before any compensation or dividend. The number of shares that the mover must keep is divided too, rounded down, and the trade after the card counts the new shares.

    Sets and matches
    Moving last is an advantage, so players usually play several games. A set has as many games as players, each freshly dealt. The order of the first is drawn by lot, and in each later one the first player goes last.
    A won game is one point, and a drawn game shares it. At 1:1 a set is drawn.
    A tournament match is usually three sets. At 3:3 the total capital decides.
  by-letter: |-
    On these pages you make a move with buttons. In a letter it is one line: 3b / -40y +50b / 2b 2y 1g.
    That is your shares before the card, the card with its price changes, and your shares after it. A colour left out is sold.
    A dash is no trade, and *y puts all your money into yellow. In the last round, write the card alone.
