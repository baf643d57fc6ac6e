letter:
  open: Open the game
  page: The page of game {id}
  prices: Prices
  marks: ^ marks a dividend, _ a zeroing, and [ ] the shares before a buy-back.
  seats: "Seats: {seats}."
  seats-and-cut: "Seats: {seats}. These are the last rounds only; the PDF has them all."
  confirm-address:
    subject: Confirm your address
    why: This address was given at {site}, a club for games by correspondence. Once you confirm it, invitations and turn notices will come here.
    button: Confirm the address
    otherwise: The link works for {time}. If it was not you, do nothing, and no letters about games will come.
  reset-password:
    subject: Set a new password
    why: Someone asked for a new password for {name} at {site}.
    why-unconfirmed: Someone on {site} has asked for a new password for the player who gave this address. It is not confirmed yet; setting the password confirms it too.
    button: Set a new password
    otherwise: The link works once, for {time}. If it was not you, do nothing, and your password stays as it is.
  add-address:
    subject: Confirm a further address
    why: A player at {site} wants to send moves from this address too. Our letters will not come here.
    button: Confirm the address
    otherwise: The link works for {time}. If it was not you, do nothing.
  join:
    subject: Choose a name and a password
    why: You were invited to {site} by this address. With a password you can play in other ways than by letter, and you keep your games.
    button: Choose a name and a password
    otherwise: The link works for {time}. If it was not you, do nothing.
  subject: "{game} {id}: {names}"
  foot:
    help: Reply “help” for the commands, or “rules” for the rules of the game.
    unsubscribe: Stop these letters
  invitation:
    rated: The result counts for the rating.
    unrated: The result does not count for the rating.
    title: An invitation to game {id}
    lead: "{name} invites you to a game of {game}."
    players: "Players: {names}. Seats are drawn by lot."
    options: "Format: {options}."
    clock: "Clock: {clock}."
    public: Anyone may watch the game, but sees nothing that is hidden from your opponents.
    private: Only its players can see the game.
    strict: A player who never moves loses.
    until: Answer by {deadline}.
    by-reply: Reply with one word, “accept” or “decline”.
    or-by-reply: "Or reply to this letter with one word: “accept” or “decline”."
    by-page: You can answer on the game's page.
    by-link: Press the button, give a name and a password, and you are at the table.
    join: Play on the site
    guest: >-
      You need no account, and can play the whole game by letter. For now you are {guest}; to choose a name, add a line
      such as “name Anna” to your reply. Should you not reply, you will hear no more of this game.
    seal: Seal of the deal
    about-seal: You need do nothing with it. When the game is over, this seal lets you check that the deal was never changed.
  turn:
    title: "Your move: {id}, {stage}"
    first: The game has begun, and it is your move.
    impact: What it means for you
    how: How to move
    deadline: Your move is due by {deadline} ({left} left).
    example: For example
    by-reply: Reply to this letter with your move, in your own words or in short as the example does. If anything is unclear, we will ask.
    try: Not sure? Put the word “try” before a move to see what would happen, without playing it.
    by-page: Make your move on the game's page.
  reminder:
    half: "Game {id}: half your time has gone"
    last: "Game {id}: your time is running out"
    leave: No time to play just now? Reply “leave 7”, and your clocks stop for a week.
  restored:
    title: "Game {id}: the server was restored from a backup"
    text: >-
      The game is back where it stood when the backup was made: {time}. Any move made since then is lost,
      and must be made again. The time in between is given back on every clock. Games and accounts made since the
      backup are lost too.
    held: A move of yours was still held then. You may have taken it back since, so it has not been played. Send it again if you want it.
    held-label: Not played
    conditions: Your conditional moves are dropped. Leave them again if you want them.
    offers: Offers of a draw, or to annul the game, have lapsed.
  condition:
    met: "Game {id}: your conditional move was played"
    answer: Your answer
    label: Played
    standing: Your conditional moves
  offer:
    title: "Game {id}: {offer, select, draw {a draw is offered} takeback {a request to take a move back} other {an offer to annul the game}}"
    declined-title: Game {id} goes on
    by-reply: "To agree, reply with the word “{offer, select, draw {draw} takeback {takeback} other {annul}}”."
    by-page: You can answer on the game's page.
    lapses: To refuse, just move when it is your turn.
  gift:
    title: "Game {id}: you have more time"
  remark:
    title: "Game {id}: a message for you"
    said: "{name}: “{text}”"
    by-reply: To answer, start a line with the word “say”.
  match:
    turn: Your move in games {ids}
    half: "Games {ids}: half your time has gone"
    last: "Games {ids}: your time is running out"
    how: >-
      Reply to this letter with each move on a new line that begins with its game: “{id}: …”. You need not move in
      all of them at once, and you can also write by the button under each.
    which: >-
      It is not clear which game this is for, so nothing was played. The letter was about games {ids}. Begin each
      move on a new line, with its game: “{id}: …”.
  overview:
    digest: "Your daily digest: {count, plural, =0 {news of your games} one {# game awaits you} other {# games await you}}"
    none: You have no games now. To start one, reply with the word “invite” and an opponent's name or address.
    your-move: It is your move.
    answer: You are invited. Press the button and write “accept” or “decline”.
    held: Your move is in, and will be played on {until}.
    waiting: Waiting for {names}.
    invited: The invitation awaits {names}.
    until: "{name} ({away, select, yes {on leave; } other {}}due by {deadline})"
    write-game: Write my move in {id}
    write-invitation: Answer invitation {id}
    write: Write about game {id}
    talk: From your opponents
  finished:
    overall: The overall score.
    set: The table, and all the games in one PDF
    title: "{outcome, select, win {You have won game {id}} draw {Game {id} is a draw} other {Game {id} is over}}"
    attached: The protocol is attached as a PDF, with every move and the charts.
    analysis: For the engine's notes on the game, reply “analysis”.
    again: To play again on the same terms, reply with the word “rematch”.
    last: How it ended
  out:
    title: You are out of game {id}
    rest: The others play on. You will get the protocol when the game is over.
  cancelled:
    title: Game {id} is cancelled
