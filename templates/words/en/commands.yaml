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
