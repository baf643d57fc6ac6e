refusal:
  not-a-move: This is neither the text of a move nor a move object of this game.

input:
  field: "{field}: {cause}"
  missing: is required
  unknown: is not a known field
  type: >-
    must be {type, select, string {text} int {a whole number} number {a number} boolean {true or false}
    array {a list} other {a JSON object}}
  one-of: "must be one of: {values}"
  too-short: "must have at least {count, plural, one {# character} other {# characters}}"
  too-long: must have at most {count, number} characters
  duration: must be an ISO 8601 duration of up to a year, such as P7D or PT12H
  plain-line: must be one line, with no control or invisible characters
  name: must hold a letter or a digit, and no @
  email: must be an e-mail address, such as anna@example.org
  time-zone: must be a time zone, such as Europe/Moscow

error:
  bad-link: This link is wrong, used or out of date. Ask for a new letter.
  wrong-password: The current password is wrong.
  bad-credentials: The name, address or password is wrong.
  name-taken: The name “{name}” is taken, or is too like one that is.
  email-taken: This address already has an account. Sign in, or reset its password.
  too-many-letters: At most {count} such letters are sent in an hour. Look in your spam folder, or try again later.
  already-confirmed: Your address is already confirmed.
  game-not-found: There is no such game, or it is private.
  not-a-player: You are not playing in this game.
  not-started: "The game has not started: not everyone has accepted yet."
  never-started: The game was cancelled before it started.
  already-started: The game has already started. You can resign it.
  unknown-player: There is no player named “{name}”.
  player-twice: "{name} is named twice. You are not one of your own opponents."
  sets-unavailable: This server plays single games only. Leave “games” out.
  idempotency-key-reused: This Idempotency-Key was used for a different request.
  not-your-invitation: Only its author can withdraw an invitation. You can decline it.
  stale-turn: The move is for turn {sent}, but the game is at turn {turn}. Look at the game again.
  bad-cursor: The cursor is not one that this list gave.
  sign-in-required: "Sign in first: POST /api/v1/sessions gives a token for the header “Authorization: Bearer”."
  bad-token: The token is wrong or out of date. Sign in again.
  bad-json: The body is not valid JSON.
  bad-request: The request is malformed.
  not-json: "Send the body as JSON, with “Content-Type: application/json”."
  too-large: A request's body may take at most {kilobytes} kB.
  not-found: There is nothing at this address.
  rate-limited: Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.
  unavailable: The server cannot reach its database. Try again in a minute.
  internal: Something went wrong on the server. It has been logged.
