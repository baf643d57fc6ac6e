scores:
  on-site: On the club's site
  tournament: Tournament {id}
  no-tournament: There is no tournament number {id}.
  set-title: "{game}: {sets, plural, =1 {set} other {match}} {number}"
  set-terms: "{sets, plural, =1 {a set} other {a match of # sets}}: {games} games, {together, select, true {all at once} other {one after another}}"
  cut-short: "The other games will not be played: {status, select, cancelled {one was annulled} other {a player has left the club}}."
  game: Game
  ending: How it ended
  ruled-win: awarded to {name}
  ruled-draw: ruled a draw
  by-withdrawal: ended by a withdrawal
  overruled: The protocol stays as it was played, but the ruling is what counts in the score.
  forfeited: A player who is out of the tournament loses every game that was left.
  stage: Round
  winner: Winner
  capital: Capital
  points: Points
  difference: Capital ±
  place: Place
  number: No.
  player: Player
  opponent: Opponent
  team: Team
  score: Score
  table: The table
  teams: Teams
  players: Players
  withdrawn: "{name} (withdrawn)"
  bye: has a bye
  round: "{left, plural, =1 {The final} =2 {Semi-finals} =3 {Quarter-finals} other {Round {round}}}"
  all-at-once: all rounds at once
  by-rounds: round by round
  engines: engines allowed, unrated
  no-engines: no engines
  legend: A result is the games won and lost. Bold is a won match, italic one still in play, and * marks the winner on capital.
  bracket-legend: The number in brackets is the player's seed, which is their place by rating at the start. A result is the games won and lost, in italic while in play; * marks the winner on capital. The name in bold goes on.
  ruled-legend: "§ marks a match in which the arbiter ruled on a game."
  verdict:
    open: "{names}: {score}."
    bye: "{winner} has a bye."
    unplayed: "{names}: not played."
    both-out: "{names}: {score}. Both have withdrawn."
    walkover: "{names}: {score}. {winner} goes on, since the opponent has withdrawn."
    won: "{names}: {score}. {winner} wins."
    on-capital: "{names}: {score}. {winner} wins on total capital."
    on-seed: "{names}: {score}. {winner} goes on as the higher seed."
    drawn: "{names}: {score}, a draw."
  margin: Counted lead
  ruled-void: does not count
  overruled-sheet: "Overruled by the arbiter: {text}."
  void-game: Its cards had been shown by the time the ruling was withdrawn, so a game with a new deal takes its place.
  arbiter: "Arbiter: {name}"
  per-round: "{count} {kind, select, teams {meetings} other {matches}} a round"
  buchholz: Buchholz
  bye-cell: bye
  forfeit-mark: wd
  left-match: "{text}, withdrew"
  swiss-legend: The figure in brackets is the opponent's number in this table. A blank or × is a round that the player had no part in.
  forfeit-legend: “wd” marks a match that ended because a player withdrew, and lost every game that was left.
  favours-draws: Note that a draw gives more points here than a win.
  no-pairs-left: It ended early, since no new pairs were left.
  weekday: "{day, plural, =1 {Mondays} =2 {Tuesdays} =3 {Wednesdays} =4 {Thursdays} =5 {Fridays} =6 {Saturdays} other {Sundays}}"
  kvabs:
    name: Kvabs
    heading: Kvabs and titles
    title: Title
    earlier: Earned before
    as-of: As of {date}
    none: Nobody has any kvabs yet.
    about: Kvabs are qualification points. They are given for matches and places when a tournament ends, and they add up.
    threshold: "{text} from {kvabs, number}"
    titles: "Titles: {text}."
    next: "Still needed for the title “{text}”: {left, number}."
    scale: "Kvabs (qualification points): {matchWin, number} for a won match and {matchDraw, number} for a drawn one{places, select, none {} other {; for the first places, {places}}}."
    won: "Kvabs won: {text}."
  as-played: "The protocol still says: {text}"
page:
  rating:
    title: Rating
    games: Games
    history: Rating, game by game
    provisional: provisional
    none: No rated game has ended yet.
    about: Everyone starts at 1500. A question mark after a rating means that the player has had fewer than {settled} rated games, so the figure may still change a lot. Private games, imports and games with the bot do not count.
    changed: "Rating: {text}."
  forum:
    title: Sign in to {forum}
    ask: "{forum} will learn your name in the club, your address ({email}), language and time zone. Your password stays here."
    button: Continue as {name}
    refuse: Do not sign in
    expired: This sign-in has run out. Go back to the forum and start it again.
    failed: "The forum's request was refused: {cause}. Tell the forum's administrator."
letter:
  rematch:
    title: An invitation to rematch {id}
    lead: "{name} offers you a rematch in {game}, on the same terms."
    note: This is a rematch, with the same players and terms.
reply:
  tournaments:
    title: The club's tournaments
    text: "{count, plural, =0 {No tournament is taking entries or in play.} other {Reply “enter” or “table” and a number; in a team tournament, add your team after the number.}}"
    line: "No. {id}: {name}. {state}"
  entered:
    title: You have entered tournament {number}
    text: "{status, select, entry {We will write when it starts. Until then, “unenter {number}” takes you out.} other {It is in play, and you join it from the next round.}}"
  unentered:
    title: You have left tournament {number}
    text: You can enter again before it starts.
  rating:
    title: Your rating
    text: "{count, plural, =0 {You have no rated game yet.} other {A rating is provisional, and may change a lot, until you have had {settled} rated games.}}"
    line: "{game}: {points}{provisional, select, true { (provisional)} other {}}, rated games: {games}"
  rematch:
    title: "{isOwn, select, true {Your invitation to rematch {id} has been sent} other {You have accepted rematch {id}}}"
    text: "{status, select, invited {The players and terms are the same. It starts when everyone has accepted.} other {The rematch has begun.}}"
