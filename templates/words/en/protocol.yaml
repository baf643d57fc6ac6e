refusal:
  at-move: "Move {place} of the variation: {cause}"
  in-variation: "The variation, turn {turn}: {cause}"
  past-the-end: The variation goes on after the game has ended. Keep only the first {played} of its moves.
  past-the-draws: What chance would have given here is not on record.
  game-over: The game is over.
  not-your-turn: "It is not your turn: the game is waiting for seat {seats}."
  seat-out: Once out of the game, a player can do nothing more in it.
  no-standing-order: You have no standing pass to withdraw.
  seat-count: This game is for {min} to {max} players, not {count}.
  unknown-game: "There is no game “{text}”. The games are: {games}."

protocol:
  fault: "{where, select, turn {Line {line}, turn {turn}: } line {Line {line}: } other {}}{cause}"
  too-large: A protocol may take at most 1 MB.
  header-too-large: A header may have at most {lines} lines, of {length, number} characters each.
  open-comment: The comment that starts here has no closing brace.
  unreadable-line: "“{text}” is neither a header line (Key: value) nor a turn (1.1 and a move)."
  no-game: "This does not look like a protocol: it must start with the line “Game: Aktsioner” (or another game), then “Seat 1: name” and “Seat 2: name”, then the turns. The page “Old games” has an example, and docs/protocol.md the whole format."
  unknown-version: Version “{text}” of the rules is not known here. A newer Gameblank may read it.
  key-twice: “{key}” was already given on line {line}.
  no-seat: "The line “Seat {seat}: name” is missing."
  no-such-seat: This game has no seat {seat}.
  out-of-order: The next turn should be {expected}.
  other-scores: The moves lead to other scores, {scores}.
  other-result: "The moves lead to another result: {result}."
  unknown-option: "“{text}” is not an option of this game. Its options: {known}."
  no-formats: This game has no formats to choose from.
  bad-nonce: This nonce has a broken % escape.
  broken-seal: The seal is missing, or is not the SHA-256 of the seed.
  other-seats: The Invitation line is missing, or the seed and nonces give other seats.
  other-deal: The seed and nonces give another deal than the one written here.
  which-seat: A turn needs its round and its player. The next one is {expected}.
  warning:
    no-position: The line “{text}” did not count, since there is no “Position” line to say whose turn it is.
    no-positions: The line “{text}” did not count, since only Aktsioner can start from a position.
    misspelt: The line “{text}” is kept only as a note. Did you mean “{key}”?
    unknown: The line “{text}” is kept as a note, and does not affect the game.

clock:
  none: no clock
  per-move: "{time} a move"
  bank: "{bank} plus {increment} a move"
  days: "{count, plural, one {# day} other {# days}}"
  hours: "{count, plural, one {# hour} other {# hours}}"
  minutes: "{count, plural, one {# minute} other {# minutes}}"
  seconds: "{count, plural, one {# second} other {# seconds}}"

result:
  win: "{names} wins{why, select, resignation {: {loser} has resigned} timeout {: {loser} ran out of time} bankruptcy {: {loser} is bankrupt} other { ({reason})}}."
  draw: A draw between {names} ({reason}).
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place"
  standing: "{place}: {name}, {score, number}"
  margin: The margin is {lead, number}.
  played-out: played to the end
  bankruptcy: ended by bankruptcy
  resignation: ended by resignation
  timeout: ended by a time-out
  agreed-draw: drawn by agreement
  ruling: decided by the arbiter

sheet:
  imported: imported, unrated
  player: Player {seat}
  on-site: The game on the club's site
  thread: The forum thread
  variation: "Variation: {moves}"
  protocol: Game protocol
  blank: Game blank
  id: No. {id}
  fill-in: Game no. ________   Dates ______________________
  running: in play
  unfinished: unfinished protocol
  cancelled: cancelled
  round: Round
  hands: Cards
  played-in: small figure = round played
  won: winner
  won-by: winner by {lead, number}
  drew: draw
  to-move: to move
  link: "Game: {text}"
  forum: "Discussion: {text}"
  seal: "Seal of the deal: {text}"
  seed: "Seed: {text}"
  comments: Comments
  page: page {page} of {pages}
  closing:
    draw: Drawn by agreement
    cancel: The game was cancelled
    ruling: The arbiter ruled on the result
  study: study

move-form:
  correct: "{part}: correct “{label}”. It can now be {range, select, one {only {min, number}} other {from {min, number} to {max, number}{step, plural, =1 {} other {, in steps of #}}}}."
out:
  bankrupt: bankrupt
  resign: resigned
  timeout: out of time

story:
  bankrupt: "{name} is bankrupt."
  resign: "{name} has resigned."
  timeout: "{name} has run out of time."

# What the commands say of a protocol file.
command:
  legal: "{count, plural, =0 {The header is correct; there are no turns yet.} one {The one turn is legal.} other {All # turns are legal.}}"
  awaiting: "The game goes on. To move: {names}."
  cancelled: The game was cancelled.
  deal-checked: The seal matches the seed, and the seed gives this deal.
  written: "Written: {path}"
  cannot-read: "Cannot read {path}: [[command.cause]]."
  cannot-write: "Cannot write {path}: [[command.cause]]."
  cause: "{code, select, ENOENT {no such file or folder} EISDIR {it is a folder} EACCES {permission denied} ENOSPC {the disk is full} other {{code}}}"
  ending: The name {path} must end in {endings}.
  same-file: "{path} is the protocol itself. Give the output another name."
  which-game: This file holds {count} games. Choose one with --number, from 1 to {count}.
  refused-games: "{refused} of the {count} games could not be read."
