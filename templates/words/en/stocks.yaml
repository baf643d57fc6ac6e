# What Aktsioner and Broker share. An example here must be a card of both decks, and a rule that
# differs between them goes in each game's own file, unless only one game can come to say it.
stocks:
  colour:
    plural: "{colour}"
    counted: "{count, number} {colour}"
  stage: "{stage, select, before {Before the card} other {After the card}}"

  notation:
    three-parts: "A move has three parts, separated by slashes: shares / card / shares, as in 3b / +60b -30r / 3b. Write - for no trade."
    not-a-move: “{text}” is not a move. A move is written as 3b / +60b -30r / 3b.
    label: Write the move without its number.
    all-three: "A letter must give all three parts of a move: shares / card / shares. For no trades, write - / card / -."
    card-alone: A condition is the opponent's card alone, with no trades, or the word “any”.
    no-then: After the opponent's card, a conditional move needs the word “then” and your move.
    too-long: This is too long for a move, which takes at most 500 characters.
    unreadable: Cannot read “{text}”.
    unknown-word: “{text}” is not a colour. The colours are b, r, y and g (blue, red, yellow, green), and a move takes a line with no other words.
    fraction: “{text}” is not a whole number. Write numbers with no points or commas inside.
    too-many-digits: “{text}” has too many digits.
    no-colour: “{text}” has no colour. Put b, r, y or g after each number, and no spaces inside a number.
    no-count: “{text}” is not a number of shares. Write it as 3b, or *b for as many as the money allows.
    mixed-signs: “{text}” mixes holdings with trades. Either give every number a sign (-1b +2y) or none (2b 2y).
    colour-twice: “{text}” names a colour twice.
    two-stars: “{text}” has two stars. Only one colour can take all the money.
    no-card: The move has no card. Write it between the two trades, as in - / +60b -30r / -.
    not-a-card: “{text}” is not a card. Cards are written as +100r, x2b, :2g or -50y.
    card-needs-sign: "The card “{text}” needs its sign: + or -."
    some-figures: In “{text}” only some colours have a figure. Give all the figures or none.

  refusal:
    no-such-card: The deck has no card {card}.
    latin-card: In a move object, the colour of the card “{text}” is a Latin letter, b, r, y or g.
    card-not-in-hand: "{card} is not in your hand. Your cards: {hand}."
    twin-in-hand: "{card} is not in your hand, but {twin} is, and does the same. Write the card first: {play}."
    copies-used-up: "{card} appears too often: the deck has only {copies}."
    choose-one: "{card} puts exactly {figure} on one of the three other colours, as in {example}."
    choose-three: "{card} puts {figure} on the three other colours, one on each, as in {example}."
    not-enough-shares: "[[stocks.stage]] you sell {sold, number} {colour}, but hold {held, number}."
    shares-locked: You bought {locked, number} {colour} before the card and must keep as many this turn; the move leaves {wanted, number}.
    holding-limit: Nobody may hold more than {limit, number} shares of a colour; the move asks for {wanted, number} {colour}.
    not-enough-cash: "[[stocks.stage]], {count, number} more {colour} at {price} cost {cost, number}; with your sales you have {funds, number}, which is {short, number} short."
    not-enough-cash-for-several: "[[stocks.stage]], your purchases cost {cost, number}; with your sales you have {funds, number}, which is {short, number} short."
    size-used-up: "{card} cannot be in this hand: its {dealt} cards from that pile have been played."
    choose-none: "{card} leaves nothing to choose, and is written alone: {example}."

  header:
    hand-seat: A Hand line needs a seat number from 1 to {count}.
    hand-size: A hand has {wanted} cards from the piles; this one has {found}.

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
    keep: "{kept, plural, =0 {given up} other {kept at {perShare}}}"
    consolidation: consolidation ×{factor}

  legend:
    over: "price above 250: the excess is paid as a dividend"
    cash: cash; an empty price has not changed

  chart:
    prices: Prices
    capitals: Capital, on a log scale

  story:
    sold: sold {lots}
    bought: bought {lots}
    trade: "[[stocks.stage]]: {deals}."
    card: "Card {card}: {shifts}."
    shift: "{colour} {from}\_→\_{to}{limit, select, over { (dividend of {excess} a share)} under { (zeroed)} other {}}"
    who: "{whose, select, yours {You get} other {{name} gets}}"
    compensation: "[[stocks.story.who]] {sum, number} in compensation for {colour}."
    dividend: "[[stocks.story.who]] a dividend of {sum, number} on {colour}."
    buy-back: >-
      {whose, select, yours {Your buy-back} other {Buy-back by {name}}} of {colour} at {perShare}:
      {kept, number} of {held, number} kept, for {sum, number}{lost, plural, =0 {} other {; # lost to the bank}}.
    no-buy-back: >-
      {whose, select, yours {You lose} other {{name} loses}} {held, number} {colour} to the bank,
      with no cash for the buy-back at {perShare}.
    outcome: You end with {cash, number} in cash and a capital of {capital, number}.
    kept: This spends the card {played}, and not your {card}, which would do the same.
    # Only the Russian prints the price.
    keep: >-
      {whose, select, yours {You keep} other {{name} keeps}} {kept, number} of {held, number} {colour}, for
      {sum, number}{lost, plural, =0 {} other {, and the bank takes #}}{perShare, select, other {}}.
    no-keep: "{whose, select, yours {You give} other {{name} gives}} up {held, number} {colour} to the bank."
    consolidated: To avoid zeroing, {colour} is consolidated {factor} to 1, and its price multiplied by {factor}.
    consolidation: >-
      {whose, select, yours {Your holding} other {The holding of {name}}} goes from {held, number} {colour} to
      {kept, number}{way, select, got {, with {sum, number} paid out for the rest} paid {, with a top-up of {sum, number}} other {}}.

  briefing:
    stage: round {round} of {rounds}
    heading: "{name}, round {round}"
    capital: "Your capital: {from, number}\_→\_{to, number} ({change})."
    same-capital: Your capital is still {to, number}.
    shares: shares {shares}
    no-shares: no shares
    money: cash {cash, number}, capital {capital, number}
    free: "{count, plural, one {{figures} on another colour} other {{figures} on the others}}"
    answers: Shares kept, round {round}
    position: Prices and shares
    hand: Your cards

  lesson:
    form: "A move has three parts, separated by slashes: your shares before the card, the card with its price changes, and your shares after it."
    last: Write the card, then where its free figures go.
    short: "In place of shares you can write a dash (no trade) or “{star}” (all your money into {colour}). The colours are b, r, y and g."
    before: "The first part, “{before}”, is what you will hold before the card. You now have {held, select, 0 {no shares} other {{held}}}; all that you leave out is sold, and the money buys {colour}."
    card: "The second, “{play}”, is your card {card}{count, plural, =0 {} one {, and then {free}, whose colour you choose} other {, and then {free}, whose colours you choose}}."
    after: "The third, “{after}”, is what you will hold after the card."

  form:
    before: Shares before the card
    card: The card
    after: Shares after the card
    after-later: These appear once a card is chosen.
    which-card: Which card you play
    which-way: "Which {count, plural, one {colour takes} other {colours take}} {figures}"
    missing-card: Choose a card.
    missing-way: Choose where the card's other figures go.
    price: "at {price}{locked, plural, =0 {} other {; # locked}}"
    cash: "Cash left: {cash, number}."
    short: "You are {short, number} short."
    sell-first: To buy some shares, sell others first.
    on-sale: "{count, plural, =0 {none can be bought} other {# in the bank}}"
    keep: kept at 20 each; you hold {held, number}
    none: None
    all: All
    copies: "{count} copies"
    unseen: Cards not yet seen
    deck: The deck
    any: any
    any-card: any card
    any-way: "{card}, any way"
    no-trade: no trade
    sell-free: sell all that may be sold
    sell-all: sell everything
    all-in: all into {colour}
