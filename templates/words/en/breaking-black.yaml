breaking-black:
  name: Breaking Black
  about: >-
    It is a game of oil corporations, with no luck and no secrets. Players found companies, build a chain of five tiers
    and fight for control, and the richest wins when a corporation is worth 100.
  rules: |-
    Everyone starts with 20 thousand. A corporation has ten shares, and is worth its cash plus 5 a factory. Whoever has most shares runs it.
    After the opening turns, corporations move in order of founding: first their work from tier 5 down to tier 1, then their runner's share deals.
    Crude for tier 1 costs 1 at the bank. Each higher tier takes the goods of the tier below, its own for free and another's at the posted price. Goods of tier 5 sell at once for 20.
    Nobody can afford all five tiers alone, so corporations must trade with each other.
    A share costs a tenth of the net worth, with one deal a corporation in a turn. Whoever sells the last shares gets the whole net worth, and it closes.
    After each corporation come the managers, the players who run none.
    The game ends with the turn in which a net worth reaches 100, and all shares are then paid out.
  format: "to a net worth of 100, or {maxRounds, plural, one {# round} other {# rounds}}"
  stage: "{phase, select, opening {the opening turn} corporation {corporation {corporation} in round {round}} other {as a manager in round {round}}}"
  failed: "Action {number} ({action}):"
  cause:
    no-such-corporation: "[[breaking-black.failed]] there is no corporation {name}. Those open: {open}."
    crude-from-bank: "[[breaking-black.failed]] tier 1 buys only from the bank."
    no-price: "[[breaking-black.failed]] {name} has posted no price for its goods of tier {tier}."
    sold-to-public: "[[breaking-black.failed]] goods of tier 5 sell at once for 20, and take no price."
    corporation-short: "[[breaking-black.failed]] this costs {cost, number}, and {name} has {cash, number} at that point."
    player-short: "[[breaking-black.failed]] this costs {cost, number}, and you have {cash, number} at that point."
    no-goods: "[[breaking-black.failed]] {name} has {stock} refined in tier {tier}."
    no-own-goods: "[[breaking-black.failed]] {name} has {stock} of its own refined in tier {tier}. To buy another's, name the seller after “from”."
    no-factories: "[[breaking-black.failed]] tier {tier} has {idle, plural, one {# idle factory} other {# idle factories}}, and each refines one good a turn."
    no-raw: "[[breaking-black.failed]] tier {tier} has {raw} raw. Buy goods first; your own from the tier below are free."
    bad-founding: "[[breaking-black.failed]] a founder takes from 5 to 10 shares."
    one-deal: "[[breaking-black.failed]] you have dealt in {name} already, and may do so once a turn."
    no-unsold: "[[breaking-black.failed]] {name} has {unsold} unsold."
    not-held: "[[breaking-black.failed]] you hold {held} of {name}."
    not-running: "[[breaking-black.failed]] it is not the turn of a corporation that you run, so you can only found, invest or sell."
    shares-last: "[[breaking-black.failed]] the corporation's work comes before any share deal."
    tiers-descend: "[[breaking-black.failed]] tiers go from the top down, so tier {tier} cannot follow tier {last}."
  refusal:
    unknown-word: Cannot read “{text}”. The actions are tier, build, buy, refine, price, found, invest, sell and pass.
    no-tier: “{text}” needs a tier before it, such as “tier 2”. Shares are bought with “invest”.
    too-long: A move takes at most {most} actions and 2,000 characters.
    bad-round: A standing pass lasts until a round from {from} to {to}, which is to the end.
    max-rounds: In max-rounds-N, the number is from 1 to 99.
    lead: "Cannot read “{text}”."
    form:
      tier: "[[breaking-black.refusal.lead]] Give a tier from 1 to 5, and then its actions."
      pass: "[[breaking-black.refusal.lead]] “pass” stands alone, and “pass until 5” ends a move."
      build: "[[breaking-black.refusal.lead]] Give the number of factories, as in “build 2”."
      buy: "[[breaking-black.refusal.lead]] Write “buy 3”, or “buy 3 from A”."
      refine: "[[breaking-black.refusal.lead]] Write “refine 3”, or “refine *”."
      price: "[[breaking-black.refusal.lead]] Write “price 6”, or “price none”."
      invest: "[[breaking-black.refusal.lead]] Give the shares and the corporation, as in “invest 2A”."
      sell: "[[breaking-black.refusal.lead]] Give the shares and the corporation, as in “sell 2A”. Goods are sold by posting a price."
      found: "[[breaking-black.refusal.lead]] Give the shares that you take, as in “found 7”."
  story:
    heading: "{name}{corporation, select, none {} other { for {corporation}}}, {round, plural, =0 {opening turn} other {round #}}"
    build: "In tier {tier}, {count, plural, one {a factory is} other {# factories are}} built for {sum}."
    crude: Its tier 1 buys {count} crude from the bank for {sum}.
    move-up: Its tier {tier} takes {count} of its own goods from below.
    buy: Its tier {tier} buys {count, plural, one {# good} other {# goods}} from {from} for {sum}.
    refine: Its tier {tier} refines {count, plural, one {# good} other {# goods}}.
    retail: Its tier 5 refines and sells {count, plural, one {# good} other {# goods}} for {sum}.
    price: Goods of tier {tier} are now on sale at {price}.
    no-price: Goods of tier {tier} are no longer on sale.
    found: Corporation {corporation} is founded, with {count} shares for {sum}.
    invest: "{count, plural, one {# share} other {# shares}} of {corporation} bought for {sum}."
    sell: "{count, plural, one {# share} other {# shares}} of {corporation} sold for {sum}{factoriesSold, plural, =0 {} one {; it sold a factory to pay} other {; it sold # factories to pay}}."
    control: "{name} now runs {corporation}."
    closed: Corporation {corporation} has closed.
    standing: "{corporation} now has {cash} in cash and a net worth of {worth}."
    pass-until: A standing pass skips the manager's turns until round {round}.
    resume: "{name} withdraws the standing pass."
    payout: "Your cash and shares together: {from}\_→\_{to}."
    outcome: You end with {cash} in cash, and {payout} with your shares.
  panel:
    players: The players
    player: Player
    cash: Cash
    shares: Shares
    payout: In all
    player-line: "{name}: cash {cash}, shares {shares}, in all {payout}"
    corporation: Corporation {corporation}, run by {name}
    accounts: "Cash {cash}, net worth {worth}. {unsold, plural, =0 {No shares are unsold} other {Unsold shares: #, for {cost} together}}.{tiers, plural, =0 { No factories.} other {}}"
    tier: Tier
    factories: Factories
    raw: Raw
    refined: Refined
    price: Price
    tier-line: "In tier {tier}: factories {factories}, raw goods {raw}, refined goods {refined}{price, plural, =0 {} other {, on sale at #}}"
  remark:
    reached: A net worth has reached 100, so the game ends when the managers have moved.
    last-round: This is the last round.
  lesson:
    running: List the actions tier by tier, from the top down, and any share deals last. To do nothing, write “pass”.
    holding: Only share deals are open to you now. To do nothing, write “pass”.
    order: The word “tier” and its number hold for all the actions after it. Each tier may take a line of its own.
    build: A factory costs 5 and refines one good a turn. For two of them, write “build 2”.
    buy: Raw goods come by “buy 3” (the bank's crude, or your own goods from the tier below) or “buy 3 from B” (another's).
    refine: To turn raw goods into refined ones, write “refine 3”. A star in place of a number means as many as can be.
    price: Other corporations can buy your refined goods once you post a price for them, as in “price 4”.
    found: A new corporation costs 10 for five shares and 1 for each further one, so “found 10” takes them all for 15. Others can profit from shares that you leave unsold. If nobody founds one, the game ends.
    invest: Shares are bought and sold at a tenth of the net worth each, as in “invest 2A” and “sell 2A”.
    until: To be left alone as a manager for a while, write “pass until {round}”. The word “resume” withdraws that.
  sheet:
    round: Round
    corporation: Corp.
    tier: Tier {tier}
    build: F
    buy: B
    refine: R
    price: P
    shares: Shares
    deals: Deals
    accounts: Corporation
    cash: Cash
    worth: Worth
    players: Cash
    opening-turn: "opening turn{deals, plural, =0 {: pass} other {}}"
    manager: "as a manager{deals, plural, =0 {: pass} other {}}"
    control: "{name} now runs {corporation}"
    closed: Corporation {corporation} has closed
    pass-until: Passes until round {round}
    resume: The standing pass is withdrawn
    resign: Resigned; the shares become unsold
    timeout: Ran out of time; the shares become unsold
    payout: The payout, with all shares
    annex: The corporations after the last turn
    number: No.
    factories: Fact.
    raw: Raw
    refined: Ref.
    posted: Price
    unsold: Unsold
    worth-chart: Net worth
    payout-chart: Each player's cash and shares
    opening: Each player starts with 20. A factory costs 5 and crude 1, and goods of tier 5 sell for 20.
  legend:
    letters: F B R P
    chain: factories built, goods bought, goods refined, price posted
    bought: three goods bought from corporation A; with no letter, the bank's or its own
    deals: two shares of A bought for 7; a minus is a sale, and a star a founding
  form:
    missing-found: Choose whether to found a corporation. If nobody does, the game ends.
    first-steps: To start, build a factory here, buy crude and refine it. Each tier above works on what the one below makes.
    tier: Tier {tier}
    build: Build
    built: at 5; {factories} built
    crude: Buy crude
    crude-price: from the bank, at 1
    own: Move own goods up
    buy: Buy from {from}
    in-stock: "{stock} in stock, {price, plural, =0 {free} other {at #}}"
    refine: Refine
    stock: "{raw} raw; {refined} refined before"
    retail: "{raw} raw; sold at once for 20"
    price: Price
    no-price: 0 is not for sale
    all: All
    none: None
    shares: Shares
    shares-of: My shares of {name}
    share-price: net worth {worth}; {unsold} unsold
    found: Found a corporation
    found-another: Found another
    found-again: You can no longer pay for that corporation. Choose again whether to found one.
    corporation-cash: "The corporation's cash after this tier: {cash, number}."
    own-cash: "Your own cash left: {cash, number}."
    founding: "{count} shares"
    for: for {sum}
    "no": "No"
    standing-pass: Standing pass
    until: Do not ask me before round
    until-hint: only for a manager's turns
  chain:
    title: The chain
    from: Raw goods come
    to: Refined goods go
    takes: "{tier, plural, =1 {from the bank, at 1} other {from tier {below}}}"
    gives: "{tier, plural, =5 {to the public, at 20} other {to tier {above}}}"
  option:
    maxRounds: The most rounds to play
  rulebook: |-
    Players and corporations
    The game is for two to six players. Money is in thousands, and each player starts with 20. There is no luck, and nothing is hidden.
    A corporation has ten shares, cash and five tiers. Each tier may have factories, raw goods and refined goods.
    Its net worth is its cash plus 5 a factory; goods count for nothing. A share costs a tenth of the net worth before the deal, and the sum is rounded down: at 35, two shares cost 7.
    Whoever has most shares runs the corporation. On a tie the runner stays. If the runner is not among the tied, the first of them after the runner takes over.

    The order of play
    Each player first has an opening turn, of share deals only.
    From then on the corporations move, in order of founding. A new corporation first moves in the next round.
    A corporation's turn has three parts: its work, its runner's share deals, and the managers' share deals.
    A corporation worth less than 5 as a round begins misses it, if its runner has another turn in that round.

    A corporation's work
    The runner works the tiers from 5 down to 1, in any order within a tier.
    A factory costs 5, and refines one raw good of its tier a turn.
    Crude for tier 1 costs 1 at the bank, without limit. A higher tier takes refined goods only from the tier right below: its own for free, and another corporation's at the posted price, which that corporation gets.
    Goods refined in tier 5 sell at once for 20.
    For the goods of other tiers you may post a price, a whole number from 1 to 9,999, and change it later. Goods with no price are not for sale.
    Nobody can afford all five tiers alone, so corporations must trade with each other.

    Share deals
    You may buy unsold shares of any corporation. It gets the money, and a purchase costs at least 1.
    You may sell shares back to a corporation. If its cash is short it sells factories at 5, from the lowest tier. Whoever sells the last shares held gets the whole net worth; the corporation closes, and its goods are lost.
    You may found a corporation: pay 10 for five shares, and take up to five more at once for 1 each. All of it goes into the corporation, which moves last in the order.
    You make one deal a turn in each corporation, and founding is one. A runner who loses control during a turn still finishes it.
    Beware: others can buy your corporation's unsold shares and sell them later at a profit, and a runner can drain its cash by buying dear from another corporation of theirs.

    The managers
    The managers are the players who run no corporation. After each corporation they deal in shares in turn, starting with the next after its runner.
    They are fixed when this part starts, and never include the player who has just run the turn. Opening turns have no such part.
    A manager with no possible deal is skipped. A manager may leave a standing pass until a chosen round, and withdraw it at any time.

    The end
    The game ends with the turn in which a net worth reaches 100, even for a moment. The managers still have their part of that turn.
    All shares are then paid out, to everyone on the same net worth. The most money wins, and equal money is a draw.
    The game also ends, with the same payout, when no corporation is left after the opening turns or later, and after 40 rounds. A game can be created with another number of rounds, up to 99.
    One who resigns or runs out of time cannot win. Their shares become unsold, unpaid, and control is worked out again; a corporation with no holder closes.
  by-letter: |-
    Actions go tier by tier, from the top: “tier 2: build 1, buy 3 from A, refine 1, price 6”.
    Share deals come last: “found 10”, “invest 2A”, “sell 2A”. To do nothing, write “pass”.
