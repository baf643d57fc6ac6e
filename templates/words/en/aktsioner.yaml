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
  colour:
    plural: "{colour}"
    counted: "{count, number} {colour}"
  stage: "{stage, select, before {Before the card} other {After the card}}"
  out:
    bankrupt: bankrupt
    resign: resigned
    timeout: out of time

  notation:
    three-parts: "A move has three parts, with strokes between: shares / card / shares, as in 3b / -40y +50b / 2b 2y 1g. Write - for no trade."
    not-a-move: “{text}” is not a move. A move is written as 3b / -40y +50b / 2b 2y 1g.
    label: Write the move without its number.
    all-three: "A letter must give all three parts of a move: shares / card / shares. For no trades, write - / card / -."
    card-alone: A condition is the opponent's card alone, with no trades, or the word “any”.
    no-then: After the opponent's card, a conditional move needs the word “then” and your move.
    too-long: This is too long for a move, which takes at most 500 characters.
    unreadable: Cannot read “{text}”.
    unknown-word: “{text}” is not a colour. The colours are b, r, y and g (blue, red, yellow, green).
    fraction: “{text}” is not a whole number. Write numbers with no points or commas inside.
    too-many-digits: “{text}” has too many digits.
    no-colour: “{text}” has no colour. Put b, r, y or g after each number, and no spaces inside a number.
    no-count: “{text}” is not a number of shares. Write it as 3b, or *b for as many as the money allows.
    mixed-signs: “{text}” mixes holdings with trades. Either give every number a sign (-1b +2y) or none (2b 2y).
    colour-twice: “{text}” names a colour twice.
    two-stars: “{text}” has two stars. Only one colour can take all the money.
    no-card: The move has no card. Write it between the two trades, as in - / -40y +50b / -.
    not-a-card: “{text}” is not a card. Cards are written as +100r, x2b, :2g or -40y.
    card-needs-sign: "The card “{text}” needs its sign: + or -."
    some-figures: In “{text}” only some colours have a figure. Give all the figures or none.

  refusal:
    no-such-card: The deck has no card {card}.
    latin-card: In a move object, the colour of the card “{text}” is a Latin letter, b, r, y or g.
    card-not-in-hand: "{card} is not in your hand. Your cards: {hand}."
    twin-in-hand: "{card} is not in your hand, but {twin} is, and does the same. Write the card first: {play}."
    size-used-up: "{card} cannot be in this hand: its {dealt} {size} cards have been played."
    copies-used-up: "{card} appears too often: the deck has only {copies}."
    choose-one: "{card} puts exactly {figure} on one of the three other colours, as in {example}."
    choose-three: "{card} puts {figure} on the three other colours, one on each, as in {example}."
    no-trading-in-last-round: Nobody trades in the last round. Give the card alone.
    not-enough-shares: "[[aktsioner.stage]] you sell {sold, number} {colour}, but hold {held, number}."
    shares-locked: You bought {locked, number} {colour} before the card and must keep as many this turn; the move leaves {wanted, number}.
    holding-limit: Nobody may hold more than {limit, number} shares of a colour; the move asks for {wanted, number} {colour}.
    not-enough-cash: "[[aktsioner.stage]], {count, number} more {colour} at {price} cost {cost, number}; with your sales you have {funds, number}, which is {short, number} short."
    not-enough-cash-for-several: "[[aktsioner.stage]], your purchases cost {cost, number}; with your sales you have {funds, number}, which is {short, number} short."

  header:
    format: “{text}” is not a format. The formats are 3x5, 4x6 and 5x7.
    option: “{text}” is not an option. The only one is no-last-move-compensation.
    hand-seat: A Hand line needs a seat number from 1 to {count}.
    hand-size: A {format} hand has {big} big and {small} small cards; this one has {foundBig} and {foundSmall}.

  sheet:
    before: Shares before the card
    prices: Card and prices
    after: Shares after the card
    capital: Capital
    card: Card
    cash: Cash
    dividend: dividend of {perShare}
    buy-back: buy-back at {perShare}
    bankrupt: "Bankrupt: no shares, and too little cash to buy one"
    resign: Resigned; the shares go to the bank
    timeout: Ran out of time; the shares go to the bank
    opening: At the start every price is 100, and each player has one share of each colour and no cash.
  legend:
    over: "price above 250: the excess is paid as a dividend"
    under: "zeroing: the others buy their shares back"
    struck: shares before and after a buy-back
    cash: cash; an empty price has not changed
  chart:
    prices: Prices
    capitals: Capital, on a log scale

  story:
    sold: sold {lots}
    bought: bought {lots}
    trade: "[[aktsioner.stage]]: {deals}."
    card: "Card {card}: {shifts}."
    shift: "{colour} {from}\_→\_{to}{limit, select, over { (dividend of {excess} a share)} under { (zeroed)} other {}}"
    who: "{whose, select, yours {You get} other {{name} gets}}"
    compensation: "[[aktsioner.story.who]] {sum, number} in compensation for {colour}."
    dividend: "[[aktsioner.story.who]] a dividend of {sum, number} on {colour}."
    buy-back: >-
      {whose, select, yours {Your buy-back} other {Buy-back by {name}}} of {colour} at {perShare}:
      {kept, number} of {held, number} kept, for {sum, number}{lost, plural, =0 {} other {; # lost to the bank}}.
    no-buy-back: >-
      {whose, select, yours {You lose} other {{name} loses}} {held, number} {colour} to the bank,
      with no cash for the buy-back at {perShare}.
    bankrupt: "{name} is bankrupt."
    resign: "{name} has resigned."
    timeout: "{name} has run out of time."
    kept: You keep the card {card}.
    outcome: You end with {cash, number} in cash and a capital of {capital, number}.

  briefing:
    stage: round {round} of {rounds}
    heading: "{name}, round {round}"
    capital: "Your capital: {from, number}\_→\_{to, number} ({change})."
    same-capital: Your capital is still {to, number}.
    shares: shares {shares}
    no-shares: no shares
    money: cash {cash, number}, capital {capital, number}
    free: "{count, plural, one {{figures} on another colour} other {{figures} on the others}}"
    last-trade: "This is your last chance to trade: the next round is a card alone."
    last-round: "This is the last round: a card alone, with no trades."
    last-round-unpaid: "This is the last round: a card alone, with no trades and no compensation."

  lesson:
    form: "A move has three parts, with strokes between: your shares before the card, the card with its price changes, and your shares after it."
    last: Write the card, then where its free figures go.
    before: "“{before}” is what you will hold before the card. You now have {held}; all that you leave out is sold, and the money buys {colour}."
    card: "“{play}” is your card {card}, and then {free}, whose {count, plural, one {colour} other {colours}} you choose."
    after: "“{after}” is what you will hold after the card. Shares bought before it cannot be sold in the same turn."
    short: "In place of shares you can write a dash (no trade) or “{star}” (all your money into {colour}). The colours are b, r, y and g."
