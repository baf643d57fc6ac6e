refusal:
  not-a-move: This is neither the text of a move nor a move object of this game.
  bad-move-field: "For this game, the move object lacks a field or has it wrong: {text}."

input:
  turn-label: must be a round such as 3, or a turn such as 3.2
  link: must be a web address, starting with https:// or http://
  field: "{field}: {cause}"
  missing: is required
  unknown: is not a known field
  type: >-
    must be {type, select, string {text} int {a whole number} number {a number} boolean {true or false}
    array {a list} other {a JSON object}}
  one-of: "must be one of: {values}"
  too-short: "must have at least {count, plural, one {# character} other {# characters}}"
  too-long: must have at most {count, number} characters
  at-least: must be at least {limit}
  at-most: must be at most {limit}
  duration: must be an ISO 8601 duration of up to a year, such as P7D or PT12H
  plain-line: must be one line, with no control or invisible characters
  name: must hold a letter or a digit, and no @
  email: must be an e-mail address, such as anna@example.org
  time-zone: must be a time zone, such as Europe/Moscow

error:
  not-the-organiser: Only the tournament's organiser or arbiter can do this.
  entry-closed: The tournament has started or was called off, so entry is closed.
  not-running: The tournament is not in play.
  tournament-full: The tournament takes at most {count} players.
  no-team: In a team tournament each player needs a team's name.
  not-invited: This tournament is for those whom its organiser invites.
  bad-start: The start must be in the future, and within a year.
  too-many-tournaments: A player can announce at most {count} tournaments a day.
  too-many-acts: A tournament's record holds at most {count} acts.
  too-few-entrants: A tournament needs at least two players, or two teams, who have entered.
  not-an-entrant: "{name} is not in this tournament."
  not-of-this-tournament: This tournament has no such game.
  not-in-that-game: "{name} does not play in that game."
  too-late-to-rule: Play has begun in the next match of the knock-out, so this result stands.
  game-ended: That game has ended.
  tournament-game: A tournament's game cannot be annulled. Offer a draw, or write to the organiser.
  withdraw-on-page: The tournament has started. Withdrawing loses all your remaining games, so it is done on its page.
  private-game: A private game is not shown on other sites. Its players can download its files.
  bot-cannot-play: The bots do not play this game.
  no-more-bots: "There is no seat for “{name}”. The club has {count} bots, Bot 1 to Bot {count}, and each takes one seat at a table. Invite people to the other seats."
  no-engine: The engine analyses only Aktsioner, once a move has been made. In the other games it cannot yet tell chances well enough.
  game-running: This game is still being played. Discussion and analysis open when it ends.
  twin-running: A game that opens just like this one is being played in the club. The engine's analysis opens when it ends.
  import-running: This game, or one just like it, is still being played in the club. Everyone can see an import, cards and all, so it can be imported only when that game ends.
  no-moves: This protocol has a header but no moves. They go under the header, one to a line, starting with the number 1.1.
  reversed-range: "Turn {from} comes after turn {to}: swap the start and the end."
  out-of-range: "This game has no turn {turn}{last, select, none {: nobody has moved yet} other {. Its last turn is {last}}}."
  confirm-to-publish: Confirm your address first, by the link in our letter.
  not-yours: Only its author can change this.
  no-such-turn: The last turn of this game is number {last}.
  bad-comment: A comment needs some text, of up to {count, number} characters, or a variation.
  long-variation: A variation takes at most {count} moves.
  long-comments: The comments of an imported game may take at most {count, number} characters in all.
  too-many-comments: A game takes at most {game} comments, and a player can write {day} a day.
  too-many-imports: A player can import at most {count} games a day.
  too-many-analyses: A player can ask for at most {count} analyses a day.
  no-protocol: Choose a file, or paste the protocol's text.
  bad-address: “{name}” is not a whole e-mail address, such as anna@example.org.
  bad-link: This link is wrong, used or out of date. Ask for a new letter.
  wrong-password: The current password is wrong.
  bad-credentials: The name, address or password is wrong.
  name-taken: The name “{name}” is taken, or is too like one that is.
  name-reserved: “{text}” looks like a name that the club gives to its bots and guests. Choose another.
  email-taken: This address already has an account. Sign in, or reset its password.
  too-many-letters: At most {count} such letters are sent in an hour. Look in your spam folder, or try again later.
  already-confirmed: Your address is already confirmed.
  address-known: You have this address already.
  game-not-found: There is no such game, or it is private.
  not-a-player: You are not playing in this game.
  no-open-seat: "{why, select, cancelled {This game has been called off} other {This game has no open seat now: another player has taken it}}. Choose another offer on the home page, or propose a game of your own."
  not-started: "The game has not started: not everyone has accepted yet."
  never-started: The game was cancelled before it started.
  already-started: The game has already started. You can resign it.
  unknown-player: There is no player named “{name}”.
  long-list: A list of names may have at most {count} commas.
  ambiguous-names: “{text}” can be read in more than one way, since the club has players of such names. Put each name in quotes.
  player-twice: "{name} is named twice. You are not one of your own opponents."
  idempotency-key-reused: This Idempotency-Key was used for a different request.
  not-your-invitation: Only its author can withdraw an invitation. You can decline it.
  stale-turn: The move is for turn {sent}, but the game is at turn {turn}. Look at the game again.
  email-invited: You were invited to the club by this address. We have sent it a link to choose a name and a password.
  already-named: A name is chosen once, and cannot be changed.
  bad-name: A name takes up to 40 characters, with a letter or a digit and no @.
  bad-zone: There is no time zone “{text}”. Zones are written as Europe/London or America/New_York.
  bad-hour: The hour of the digest is a number from 0 to 23.
  too-many-addresses: An account may have at most {count} further addresses.
  confirm-first: Confirm your own address before you invite anyone by theirs.
  too-many-invitations: At most {count} people can be invited by address in a day.
  too-many-games: At most {count} games can be proposed in an hour. Try again in {minutes, plural, one {# minute} other {# minutes}}.
  invite-whom: After “invite”, give an opponent's name or address.
  which-game: The letter that you replied to was not about a particular game. Reply to a letter about the game that you mean, or write by its link.
  several-moves: The letter holds several different moves. Send one.
  other-label: The move is numbered {label}, but the turn now is {expected}.
  nothing-to-try: After “try”, give a move.
  nothing-held: "There is nothing to take back: the move has been played, or was never accepted."
  held-past-deadline: The deadline has passed, so the move that came in time can no longer be changed. It will be played.
  yes-and-no: The letter both accepts and declines. Send one of the two.
  no-offer: There is no invitation or offer to answer now.
  too-many-offers: You can make at most {count} offers in one turn.
  your-turn: It is your turn. Conditional moves are left after your move, while an opponent thinks.
  no-conditions: This game has no conditional moves.
  too-many-conditions: At most {count} conditional moves can be left.
  no-clock: This game has no clock.
  bad-gift: From a second to {days} days can be given at once.
  too-many-gifts: A player can give time at most {count} times in a game.
  not-an-opponent: Only an opponent who is still in the game can be given time.
  not-enough-leave: A year has {total} days of leave, and yours can last for {left} more from now.
  leave-too-late: Your time in game {game} ran out just before this, so no leave was taken. Ask again if you still want it.
  bad-remark: A message to the other players takes from 1 to {count} characters, and yours has {length}.
  too-many-remarks: A player can send at most {count} messages a day in one game.
  open-and-private: A game with an open seat cannot be private, or nobody would find it.
  no-opponent: Name an opponent, or leave a seat for anyone to take.
  long-notes: Notes take at most {count, number} characters.
  bad-cursor: The cursor is not one that this list gave.
  sign-in-required: "Sign in first: POST /api/v1/sessions gives a token for the header “Authorization: Bearer”."
  bad-token: The token is wrong or out of date. Sign in again.
  bad-json: The body is not valid JSON.
  bad-request: The request is malformed.
  not-json: "Send the body as JSON, with “Content-Type: application/json”."
  too-large: A request's body may take at most {kilobytes} kB.
  not-found: There is nothing at this address.
  rate-limited: Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.
  too-many-streams: You may hold at most {count} streams of events at once. Close one first.
  streams-full: The server can hold no more streams of events just now. Try again in a minute.
  unavailable: The server cannot reach its database. Try again in a minute.
  internal: Something went wrong on the server. It has been logged.
