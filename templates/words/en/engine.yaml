engine:
  estimates: The engine's marks and chances are estimates. The chances are those of an onlooker who sees no hand, and a point is 1% of them. A move is judged only by what its player could know.
  signs: "The signs: “!” is the only good move, “?!” an inaccuracy, “?” a mistake and “??” a blunder."
  most: over 99%
  least: under 1%
  chances: "Chances: {figures}."
  _points: "{points, plural, one {# point} other {# points}}"
  only-good: "The only good move: every other play of a card was clearly worse."
  close: "{best} was better by [[engine._points]]."
  worse: "{mark, select, blunder {A blunder} mistake {A mistake} other {An inaccuracy}} that gives up [[engine._points]]. Better was {best}."
  line: "With the cards that were really held, play might then go {moves}."
  good-luck: "Luck: {name} gains [[engine._points]] by holding the right card."
  unused-luck: "Luck brought [[engine._points]]: with this hand the best move would have given {best}%."
  bad-luck: "Luck: {name} loses [[engine._points]], since the hand had less for this position than it might have."
  change: "{name} goes from {from} to {to}."
  turning-point: "The turning point: {name} goes from {from} to {to}."
  moment: "A deciding moment: {name} goes from {from} to {to}."
  decided: "From here {name} has as good as won, so no later move is marked."
  deal: "The luck of the deal, in points: {figures}."
  losses: "Points given up over all moves: {figures}."
  moments: "The game was decided at {count, plural, one {turn} other {turns}} {turns}."
  outdated: These notes are by an earlier and weaker engine, which marked too many moves.
  chart: Winning chances, %
  progress: "Moves analysed: {turn} of {turns}"
  advice: "The engine would play {move}."
  none: The engine plays only Aktsioner.
  no-hand: "The engine needs the cards of the seat to move: add the line “Hand {seat}”."
# Why a marked move is worse than the best one. Each follows the sentence that names the best one.
reason:
  _rival: "{rivals, plural, =1 {the opponent} other {the richest rival}}"
  gain: The move played takes the capital from {before, number} to {played, number}, and the better one to {best, number}.
  no-gain: The move played adds nothing to a capital of {before, number}, and the better one takes it to {best, number}.
  rival: The move played leaves [[reason._rival]] with {played, number}, and the better one with {best, number}.
  exposure: "After the move played, {share}% of the capital is in {colour} at {price}{zeroed, select, yes {, with {cash, plural, =0 {no cash} other {# in cash}} for a buy-back} other {}}, while {cards} {count, plural, one {is} other {are}} still unseen: {play} would {zeroed, select, yes {zero it and leave} other {leave}} {left, number} of {capital, number}. After the better move no card leaves less than {bestLeft, number}."
  _growth: "the capital of [[reason._rival]] grows by about {played}% on average; after the better move it {best, plural, =0 {does not grow} other {grows by about #%}}."
  cheap-colour: "The move played leaves {colour} at {price}, and with a reply such as {play} [[reason._growth]]"
  reply: "After the move played, with a reply such as {play} [[reason._growth]]"
  next: "The better move prepares the next turn. On average over the possible replies, that adds about {best}% to the capital, most often with {card}, against {played, plural, =0 {nothing} other {#%}} after the move played."
  spent: "{card} was spent too soon, for a capital of {played, number}. The better move comes to {best, number} with {other}, and keeps that card."
  odds: The better move leaves the mover ahead after their next turn in {best} cases of 100, and the move played in {played}.
  odds-at-end: Over the cards still unseen, the better move ends ahead in {best} cases of 100, and the move played in {played}.
  holdings: "Only the holdings differ: the better move keeps less {less} and more {more}."
  in-colour: in {colour} ({best}% of the capital against {played}%)
  in-cash: in cash ({best}% of the capital against {played}%)
  later: "The difference shows only in later rounds. The move played leaves {played, number} against {playedRival, number} at prices of {playedPrices}, and the better one {best, number} against {bestRival, number} at {bestPrices}."
