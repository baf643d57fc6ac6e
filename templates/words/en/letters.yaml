letter:
  open: Open the game
  prices: Prices
  marks: ^ marks a dividend, _ a zeroing, and [ ] the shares before a buy-back.
  seats: "Seats: {seats}."
  confirm-address:
    subject: Confirm your address
    why: This address was given at {site}, a club for games by correspondence. Once you confirm it, invitations and turn notices will come here.
    button: Confirm the address
    otherwise: The link works for {time}. If it was not you, do nothing, and no letters about games will come.
  reset-password:
    subject: Set a new password
    why: Someone asked for a new password for {name} at {site}.
    button: Set a new password
    otherwise: The link works once, for {time}. If it was not you, do nothing, and your password stays as it is.
  invitation:
    subject: "{game} {id}: an invitation from {name}"
    title: An invitation to game {id}
    lead: "{name} invites you to a game of {game}."
    players: "Players: {names}. Seats are drawn by lot."
    options: "Format: {options}."
    clock: "Clock: {clock}."
    public: Anyone may watch the game, but not see your cards.
    private: Only its players can see the game.
    by-api: Answer with POST {site}/api/v1/games/{id}/accept, or /decline.
    seal: Seal of the deal
    about-seal: When the game is over, this seal lets you check that the deal was never changed.
  turn:
    subject: "{game} {id}: your move, {stage}"
    title: "Your move: {id}, {stage}"
    first: The game has begun, and you move first.
    impact: What it means for you
    position: Prices and shares
    hand: Your cards
    how: How to move
    example: For example
    by-api: Send the move to POST {site}/api/v1/games/{id}/moves, with turn {turn}.
  finished:
    subject: "{game} {id}: {outcome, select, win {you have won} draw {a draw} other {the game is over}}"
    title: "{outcome, select, win {You have won game {id}} draw {Game {id} is a draw} other {Game {id} is over}}"
    attached: The protocol is attached as a PDF, with all the cards and the charts.
    last: How it ended
  out:
    subject: "{game} {id}: you are out"
    title: You are out of game {id}
    rest: The others play on. You will get the protocol when the game is over.
  cancelled:
    subject: "{game} {id}: cancelled"
    title: Game {id} is cancelled
    why: >-
      {why, select, declined {{name} has declined the invitation.} withdrawn {{name} has withdrawn the invitation.}
      other {The game will not be played on, and counts for nobody.}}
