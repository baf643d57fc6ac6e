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
  bans: A stock that you sell and then lower cannot be bought in the same turn, and nobody can buy more than the bank has.
  last-card: You play the last card of the game, and may buy nothing in this turn.
  own-keep: Should your card take your own shares below 10, they go to the bank. To keep some at 20 each, write “keep” and the shares after the card.
  question:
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
  fine-points: |-
    A hand has two +100 cards, three of ×2 or :2, and five of +60 or −50.
    Half a price rounds up to a ten, and half of 10 is below the floor.
    A card raises or lowers by its figure, even when the price is at its limit.
    The mover keeps shares within the move. The others are asked after it, all at once and in secret. One who does not answer in time keeps none, and plays on.
    Nobody goes bankrupt: a player with nothing goes on playing cards. Equal capitals are a draw.
  by-letter: |-
    A move is written as in Aktsioner: 3b / +60b -30r / 3b. A +100 card stands alone.
    Your own shares to keep follow the card: - / x2r :2b keep 40b / -.
    When you are asked, answer “keep 40b”, “keep all” or “keep 0”.
