feed:
  title: What has happened
  recent: Latest events
  _offer: "{offer, select, draw {The offer of a draw} cancel {The offer to annul the game} other {The request for a take-back}}"
  _to: "{offer, select, draw {a draw} cancel {annul the game} other {the take-back}}"
  started: The game has begun.
  move: "{who, select, you {You make} other {{name} makes}} move {label}."
  sealed: "Your answer is sealed until the others have given theirs: {move}."
  resign: "{who, select, you {You have resigned.} other {[[story.resign]]}}"
  timeout: "{who, select, you {You have run out of time.} other {[[story.timeout]]}}"
  late: "{who, select, you {You were} other {{name} was}} too late to answer, and kept no shares."
  bankrupt: "{who, select, you {You are bankrupt.} other {[[story.bankrupt]]}}"
  resume: "{who, select, you {You end your} other {{name} ends a}} standing pass."
  takeback: "{who, select, you {You take your move back by agreement} other {[[takeback.heading]]}}."
  draw: All have agreed to a draw.
  ruling: The arbiter has ruled on the result.
  restored: The server was restored from a backup. Any later moves are lost, and offers, held moves and conditional moves are dropped.
  time: >-
    {by, select, you {You give} nobody {The arbiter gives} other {{giver} gives}}
    {who, select, you {you} other {{name}}} {time} more.
  offer-made: >-
    {offer, select, draw {{who, select, you {You have offered} other {{name} offers}} a draw}
    cancel {{who, select, you {You have offered} other {{name} offers}} to annul the game, so that it counts for nobody}
    other {{who, select, you {You have asked to take your} other {{name} asks to take their}} last move back}}.
  offer-shared: "[[feed._offer]] awaits the rest. Agreed so far: {names}."
  offer-agreed: "{who, select, you {You agree} other {{name} agrees}} to [[feed._to]]."
  offer-declined: "{who, select, you {You do} other {{name} does}} not agree to [[feed._to]]."
  offer-withdrawn: "[[feed._offer]] is withdrawn by {who, select, you {you} other {{name}}}."
  offer-lapsed: "[[feed._offer]] has lapsed{who, select, you {: you have moved} nobody {} other {: {name} has moved}}."
  plan-played: "Your conditional move was played: {move}."
  plan-illegal: "The move that you left, “{play}”, is not legal now, and is dropped. {cause}"
  _plan: "{plan, select, held {Your mailed move was} other {Your conditional moves were}} not played"
  plan-dropped: >-
    {why, select, unmet {None of your conditions was met, and they are dropped}
    takeback {[[feed._plan]], since a move was taken back}
    other {[[feed._plan]], since the game is over for you}}.
  cancelled:
    declined: "{name} has declined the invitation."
    withdrawn: "{name} has withdrawn the invitation."
    expired: The invitation ran out before everyone had answered.
    agreed: The game is annulled by agreement, and counts for nobody.
    never-moved: The time for a first move ran out, with none from {absent}. This was a casual game, so it counts for nobody.
    abandoned: Every player missed the same deadline, so nobody wins, and no rating changes.
    superseded: A ruling has changed who plays in this round of the tournament, so the game is annulled.
    removed: A keeper has removed one of the players from the club, so the game is annulled.
