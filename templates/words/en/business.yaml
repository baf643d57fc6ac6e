business:
  name: Business
  about: >-
    It is Sid Sackson's game of sealed bids. For twelve months players bid for lots of shares and sell them in sets, and
    the most cash after December wins.
  rules: |-
    Everyone starts with 105 thousand and four shares. Shares are public and cash is secret. After December shares are worth nothing.
    Each month brings one lot for each player. All bid in secret, at least 10, and all pay.
    Lots are taken from the highest bid down, and a die parts equal bids. A player with less than 10 sits out.
    Then players sell the sets on that month's card, each as often as they can. Three months' cards are always shown.
    After selling, a player keeps at most 10 shares, and returns the rest to the bag.
  format: "12 months, [[business.payouts]]"
  payouts: "{payouts, select, designer {×2 in October and November, ×3 in December} other {×2 at each quarter's end}}"
  own-deck: a deck of its own
  month: >-
    {month, select, 1 {January} 2 {February} 3 {March} 4 {April} 5 {May} 6 {June} 7 {July} 8 {August} 9 {September}
    10 {October} 11 {November} other {December}}
  stage: "{phase, select, bid {bids} other {sales}} for {month}"
  deck:
    set: a set takes from 1 to 10 shares
    bag: the bag needs at least 84 shares
    colours: the bag must hold enough shares for every set
  header:
    deck: The deck is wrong. It needs a Bag line of 84 shares or more, and 12 to 20 Card lines, each with six sets such as “5g = 175”, separated by slashes.
    months: The Months line takes up to 12 different card numbers, from 1 to {count}.
    lots: Shares are written as 2r 1g / 3b 2v.
    rolls: A die shows from 1 to 6.
    fault: The header's {line} line is missing, or does not fit the game, the bag or the seed.
  refusal:
    bid-now: This is the auction. Give a bid and your order of the lots, as in “bid 15 lots 2 1”.
    sell-now: This is the time to sell. Write “sell” and sets, “drop” and shares, or “pass”, as in “sell 1x3 drop 1r”.
    bad-bid: A bid is at least {least} and a multiple of {step}; yours is {bid, number}.
    bid-too-high: You bid {bid, number}, but have {cash, number}.
    bad-lots: There is no lot {lot}, or it is named twice. The lots are numbered from 1 to {count}.
    bad-set: There is no set {set}. A card has six.
    cannot-sell: "Set {set} takes {wanted}{times, plural, one {} other {, # times over}}, and you have {left} left for it."
    drop-exactly: Your sales leave {held} shares ({left}), and you may keep 10. Drop exactly {excess}, not {dropped}.
    drop-nothing: There is nothing to drop. Shares are dropped only down to 10, and never in December.
    cannot-drop: You cannot drop {drop}; your sales leave {left}.
    drop-what: After “drop”, give shares, as in 1r 2v. The colours are r, b, g, y and v.
    twice: The word “{text}” comes twice.
    unreadable: Cannot read “{text}”. Lots and sets go by their numbers, and 2x3 is set 3 twice.
    too-long: This is too long for a move, which takes at most 200 characters.
  story:
    auction: The auction of {month}
    sales: The sales of {month}
    out: A player leaves in {month}
    won: "{name} bid {bid}{rolled, plural, =0 {} other {, rolled {rolls},}} and took lot {lot}: {shares}."
    set: "set {set}{times, plural, =1 {} =2 { twice} other { # times}}"
    sold: "{name} sold {count, plural, =0 {nothing} other {{sets} for {sum, number}}}{dropped, plural, =0 {} other {, and dropped {drop}}}."
  preview:
    bid: You bid {bid, number}, which will leave you {left, number}.
    choice: "Choice {rank} is lot {lot}: {shares}."
    set: "Set {set} ({shares}){times, plural, =1 {} other {, # times}}: {sum, number}."
    no-sale: You sell nothing.
    drop: "Back in the bag: {shares}."
    outcome: You end with {cash, number} in cash, and {shares}.
    sealed: The others see your answer only when all are in.
  panel:
    holdings: Everyone's shares
    cash: "Your cash: {cash, number}."
    player: Player
    lots: The lots
    lot: Lot
    card: "Prices in {month}{multiplier, plural, =1 {} other { (×# included)}}"
    set: Set
    price: Price
    set-line: Set {set} is {shares}, for {price, number}
  remark:
    can-sell: "Your shares make up {count, plural, one {set} other {sets}} {sets}."
    excess: You have {excess, plural, one {# share} other {# shares}} too many. Sell or drop enough to be left with no more than 10.
    december: "These are the last sales: shares left over are worth nothing."
  lesson:
    bid-form: Write your bid, and then the lots from the one that you want most.
    bid: A bid is a multiple of 5, from 10. The higher bid chooses first.
    lots: With “lots {lots}” you get lot {first} if it is still free, or else the next on your list.
    paying: Everyone pays their bid, and everyone gets a lot.
    sell-form: After “sell”, list the sets, where 2x3 is set 3 twice. Shares to return come after “drop”. With nothing to sell or drop, write “pass”.
  sheet:
    month: Month
    auction: Auction
    bid: Bid
    dice: Dice
    lot: Lot
    in-lot: Shares in the lot
    sales: Sales
    sets: Sets
    sum: Takings
    drop: Dropped
    left: At the month's end
    cash: Cash
    start: The start
    on-offer: "Lots on offer: {lots}"
    untaken: "Lots back in the bag: {lots}"
    resign: Resigned; the shares go back in the bag
    timeout: Ran out of time; the shares go back in the bag
    prices: The prices of sets, by month
    deck: "The deck. In the bag: {bag}"
    card: Card
    set: Set {set}
    shares: Shares
    price: Price
    times: Pays
    chart: Cash
    opening: Each player starts with 105 and four shares from the bag. Lots have 3 5; 3 4 5; 3 4 4 5; 3 3 4 4 5 or 3 3 4 4 5 5 shares, by the number of players.
  legend:
    sets: set 3 of that month's card, twice
    dice: the rolls that parted equal bids
    sum: "takings in thousands; [[business.payouts]]"
  form:
    missing-drop: "Too many shares by {excess}: sell sets, or choose which to drop."
    bid: Bid
    bid-range: from {least} to {cash, number}, in fives
    lots: Your order of the lots
    lot: Lot {lot}
    rank: "{rank, plural, =1 {The lot that you want most} other {Choice #, if those before are taken}}"
    rest: Lots that you do not choose follow in number order.
    missing-lot: Choose a lot.
    sell: How often to sell each set
    set: Set {set}
    set-price: "{shares}, for {price, number}"
    drop: "Shares to drop: {excess}"
    none: None
    all: All
    left: "Shares left: {shares}."
    held: you hold {held}
    card: Card {card}
  option:
    payouts: "{value, select, label {Payouts} standard {Double at each quarter's end} other {Sackson's: double in October and November, triple in December}}"
    deck: "{value, select, title {Your own deck} label {The bag and the cards} other {This is our deck: edit it, or paste your own. The first line is the bag. Then come 12 to 20 cards, each with six sets and their prices. The colours are r, b, g, y and v.}}"
  deck-text:
    bag: The deck's first line must be the bag, such as “23r 20b 14g 17y 11v”, with at least 84 shares and at most 500 of a colour.
    cards: A deck needs 12 to 20 cards, one to a line, and yours has {count}.
    sets: "Card {card}: it needs exactly {count} sets, separated by slashes."
    set: "Card {card}, set {set}: write 1 to 10 shares and a price from 1 to 10,000, such as “2r 1g = 75”."
    colours: The bag must hold enough shares for every set of the deck.
  rulebook: |-
    The start
    The game is for two to six players. Money is in thousands.
    The bag has 85 shares: 23 red, 20 blue, 17 yellow, 14 green and 11 violet.
    There are 15 price cards. Each lists six sets of shares and what the bank pays for them; the rarer a set, the more it fetches. The bag and cards here are our own, not those of the box.
    Twelve cards are dealt to the months, and three stay unseen. The cards of this month and the next two are always shown.
    Each player gets 105 in cash and four shares from the bag. Shares are public, and cash is secret.

    The auction
    Each month one lot for each player is drawn from the bag. For two players the lots have 3 and 5 shares; for three, 3, 4 and 5; for four, 3, 4, 4 and 5; for five, 3, 3, 4, 4 and 5; and for six, 3, 3, 4, 4, 5 and 5.
    Everyone bids in secret, and lists the lots in order of preference. A bid is a multiple of 5, at least 10 and at most your cash. Lots that you leave out follow in number order.
    The bids are shown together, and everyone pays.
    From the highest bid down, each player gets their best lot that is still free. Equal bidders roll a die: the highest roll chooses first, and a tie is rolled again.
    A player with less than 10 sits the auction out. Lots left over go back in the bag.

    The sales
    After the auction everyone decides in secret which sets on this month's card to sell, each as often as their shares allow. Sold shares go back in the bag.
    March, June, September and December pay double.
    Whoever would still hold more than 10 shares returns shares of their choice to the bag in the same answer, down to exactly 10. Nothing is returned in December.
    A player with nothing to sell or return is not asked. Then the month's card is discarded, and one more is turned up.
    In the auction and the sales alike you can see who has answered, but not what, until all have.

    The end
    After December the most cash wins, and equal cash is a draw. Shares are then worth nothing.
    One who resigns or runs out of time cannot win. Their shares go back in the bag, and their sealed bid is void. From the next month the lots follow the number of players left.

    Variants
    Players may choose Sackson's own payouts: double in October and November, triple in December, and nothing extra in other months.
    A game can also be created with another bag and cards, such as those of a real box. They then replace the cards shown below.
  by-letter: |-
    A bid comes with your order of the lots: “bid 35 lots 3 1 2”.
    A sale: “sell 2x3 1x5 drop 1r” sells set 3 twice and set 5 once, and returns one red. For none, write “pass”.
