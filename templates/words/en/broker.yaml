broker:
  name: Broker
  about: >-
    It is the American stock-market game of 1961 from which Aktsioner grew. Players trade four stocks and move their
    prices with cards, and the richest at the end wins.
  rules: |-
    Everyone starts with $300 and ten cards. Each stock has exactly 300 shares, priced at 100. The largest capital after ten rounds wins.
    In a turn you trade with the bank, play one card, and trade again. There is no compensation.
    A stock that you bought and then raised cannot be sold in that turn. One that you sold and then lowered cannot be bought.
    A card changes the price of its own colour and of one that you choose; a +100 lowers the three others by 20.
    No price rises above 250: every holder gets the excess as a dividend.
    No price falls below 10: each holder chooses how many shares to keep at 20 each, and the rest go to the bank.
    Whoever plays the very last card buys nothing in that turn.
  format: 10 rounds, 300 shares of each stock
  bank: Left in the bank
  bans: If you buy a stock and then raise it, you may sell none of it in that turn, not even older shares. A stock that you sell and then lower cannot be bought in the same turn, and nobody can buy more than the bank has.
  last-card: You play the last card of the game, and may buy nothing in this turn.
  own-keep: Should your card take your own shares below 10, they go to the bank. To keep some at 20 each, write “keep” and the shares after the card.
  question:
    affordable: "You have {cash, number}, enough to keep {affordable, plural, one {# share} other {# shares}}."
    stage: shares to keep
    asked: The card has aimed the price below 10. You hold {lots}, and may keep each for 20; the rest go to the bank. Your {cash, number} in cash pays for {most, number}.
    lesson: Write “keep” and the shares, or “keep 0” to give them all up. With no answer in time, you keep none.
    title: Shares to keep
    will-ask: "Then these players are asked what they keep: {names}."
  refusal:
    shares-locked: You bought {colour} and raised it, so you may sell none of it this turn, and must keep all {held, number}.
    repurchase-barred: You sold {colour} and lowered it, so you may buy none of it this turn.
    no-buying-on-last-card: Whoever plays the last card of the game buys nothing in that turn.
    bank-short: "[[stocks.stage]] you buy {count, number} {colour}, but the bank has only {bank, number}."
    not-sunk: The price of {colour} does not fall below 10, so there is no need to keep it.
    keep-too-many: You want to keep {wanted, number} {colour}, but hold {held, number}.
    keep-too-dear: Keeping these costs {cost, number}, and you have {cash, number}, which pays for {most, number}.
    keep-what: After “keep”, give the shares with no plus or minus, or 0.
    keep-where: "“keep” comes straight after the card: - / x2r :2b keep 40b / -."
    answer-first: You are asked which shares you keep, not for a move. Write “keep” and how many, or “keep 0”.
    no-question: Nobody is asking you which shares you keep. Make an ordinary move.
  sheet:
    opening: At the start every price is 100, and each player has $300 and no shares. The bank has 300 shares of each stock.
  legend:
    under: "price below 10: shares are kept at 20 or given up"
    struck: shares held, and shares kept
  rulebook: |-
    The start
    The game is for two to six players. There are four stocks, which we call by their colours: blue, red, yellow and green. Each has exactly 300 shares.
    Every price starts at $100, and stays between 10 and 250.
    Each player gets $300, no shares, and ten cards that the others do not see.

    The cards
    The deck has 68 cards. A hand has two +100 cards, three of ×2 or :2, and five of +60 or −50.
    A +100 raises its own price by 100 and lowers each of the three others by 20. Each stock has three of them.
    A ×2 doubles its own price and halves another that you choose, and a :2 does the reverse. Each stock has three of each.
    A +60 lowers another price that you choose by 30, and a −50 raises another by 40. Each stock has four of each.
    Half a price rounds up to a ten, and half of 10 is below the floor.

    A turn
    Players move in order. You trade with the bank, play one card, and trade again at the new prices.
    The bank gives no credit. You can sell only what you hold, and buy no more than the bank has left.
    Having bought a stock and then raised it, you may sell none of it in that turn, not even shares that you had earlier.
    Having sold a stock and then lowered it, you may buy none of it in that turn.
    A card raises or lowers by its figure, even when the price is at its limit and cannot move.
    There is no compensation for a fall.
    Whoever plays the very last card of the game buys nothing in that turn. Everyone else has an ordinary last turn.

    Dividends and keeping shares
    No price rises above 250. Every holder is paid the excess on each share. For example, a stock at 220 takes +100, and ten shares earn 700.
    No price falls below 10. When a card would take it lower, the stock is zeroed: every holder, the mover too, chooses how many shares to keep at 20 each, and the rest go to the bank. For example, keeping 40 shares out of 100 costs 800.
    The mover chooses within the move, and pays before the second trade. A move that does not say keeps none. Dividends are paid first.
    The other holders are asked after the turn, all at once, and their answers are shown when all are in. One who does not answer in time keeps none, and plays on.
    A holder with less than $20 is not asked, and keeps none. Nobody is asked after the very last card.

    The end
    After ten rounds all shares are sold at the final prices. The most money wins, and equal money is a draw.
    Nobody goes bankrupt: a player with nothing goes on playing cards.
    One who resigns or runs out of time cannot win, and their shares go to the bank unpaid. The very last card is then the last that a remaining player holds.
  by-letter: |-
    A move is written as in Aktsioner: 3b / +60b -30r / 3b. A +100 card stands alone.
    Your own shares to keep follow the card: - / x2r :2b keep 40b / -.
    When you are asked, answer “keep 40b”, “keep all” or “keep 0”.
