scores:
  on-site: On the club's site
  tournament: Tournament {id}
  no-tournament: There is no tournament number {id}.
  set-title: "{game}: {sets, plural, =1 {set} other {match}} {number}"
  set-terms: "{sets, plural, =1 {a set} other {a match of # sets}}: {games} games, {together, select, true {all at once} other {one after another}}"
  so-far: "{names}: {score}."
  won: "{names}: {score}. {winner} wins."
  on-capital: "{names}: {score}. {winner} wins on total capital."
  drawn: "{names}: {score}, a draw."
  cut-short: "The other games will not be played: {status, select, cancelled {one was annulled} other {a player has left the club}}."
  game: Game
  ending: How it ended
  ruled-win: awarded to {name} by the organiser
  ruled-draw: ruled a draw by the organiser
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
  ruled-legend: "§ marks a match in which the organiser ruled on a game."
  kind:
    round-robin: round robin
    knock-out: knock-out
    teams: teams
  status:
    entry: "{entry, select, invited {Entry is by invitation only} other {Entry is open}}. It starts on {date}."
    running: In play since {date}.
    finished: "Finished on {date}. First place: {winners}."
    cancelled: Called off on {date}.
  rules:
    level-match: A match that is level on games goes to total capital.
    drawn-match: A match that is level on games is drawn.
    round-robin: Points for a match are {matchWin, number} for a win and {matchDraw, number} for a draw. Equal points go to capital difference, each game counting for at most {cap, number}.
    knock-out: Seeding is by rating, and byes go to the highest seeds. After a drawn match the higher seed goes on.
    teams: Each player meets each player of the other team, and the team with more match points wins. Points are {teamWin, number} for a win and {teamDraw, number} for a tie. Equal points go to head-to-head results, then to capital difference.
    forfeits: A game lost by resignation, time-out, withdrawal or ruling counts as a loss by {cap, number}. An agreed or ruled draw adds nothing to the difference.
  act:
    extension: "{by} extends the deadline in game {game} by {time}."
    ruling: "{by} rules that {name} wins game {game}."
    ruled-draw: "{by} rules game {game} a draw."
    withdrawal: "{by} withdraws {name} from the tournament."
    left: "{name} withdraws from the tournament."
    start: "{by} starts the tournament early."
    cancellation: "{by} calls the tournament off."
    reason: "The reason: {reason}"
page:
  rating:
    title: Rating
    games: Games
    history: Rating, game by game
    provisional: provisional
    none: No rated game has ended yet.
    about: Everyone starts at 1500. A question mark after a rating means that the player has had fewer than {settled} rated games, so the figure may still change a lot. Private games, imports and games with the bot do not count.
  tournament:
    list: Tournaments
    none: There are no tournaments yet.
    new: New tournament
    announce: Announce the tournament
    reckon: Work out the finish
    finish: "Expected finish: about {usual}, if each move takes a day.{latest, select, none {} other { If every move is left to its deadline, about {latest}.}}"
    match: Games in each match
    match-hint: A set is two games, so that each player moves first once.
    sets: "{games} games ({sets, plural, one {# set} other {# sets}})"
    together: Start all the games of a match at once, not one after another
    other-game: Choose another game
    scoring: Scoring
    organiser: organised by
    entrants: "Entered: {count}"
    invited: invited
    withdrawn: withdrawn
    record: The record
    draw: A draw
    choice:
      round-robin: Round robin
      knock-out: Knock-out
      teams: Teams
      open: Anyone
      invited: Only those invited
    status:
      entry: "{entry, select, invited {Entry is by invitation only,} other {Entry is open}} until {date}."
      running: In play since {date}.
      finished: Finished on {date}.
      cancelled: Called off.
    do:
      enter: Enter the tournament
      leave: Leave the tournament
      invite: Invite players
      start: Start now
      extend: Extend a deadline
      rule: Rule on a result
      withdraw: Withdraw a player
      cancel: Call the tournament off
    about:
      leave: "{status, select, entry {You can enter again before the start.} other {You lose all your remaining games. This cannot be taken back.}}"
      start: Entry closes, and the first games begin at once.
      rule: A running game ends at once. One that has ended keeps its protocol, and counts in the table as you rule.
      withdraw: The player loses all remaining games. This cannot be taken back.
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
  tournament:
    subject: "Tournament {id}: {name}"
    open: The tournament's page
    invited:
      title: You are invited to tournament {id}
      text: "{organiser} invites you to a tournament: {name}."
    started:
      title: Tournament {id} has started
      text: We will write when each of your matches begins.
    paired:
      title: Your match in tournament {id} has begun
      text: "Your opponent is {opponent}. The games: {games}. We will write whenever it is your turn in one of them."
    act:
      title: A decision in tournament {id}
    finished:
      title: Tournament {id} is over
      text: Its table is attached.
    cancelled:
      title: Tournament {id} is called off
      text: Either its organiser decided so, or too few had entered by the start.
    by-reply: To take part, reply “enter {id}”.
    row: "{place}. {name}: {points, plural, one {# point} other {# points}}, capital difference {difference}"
    reached: "{name}: {state, select, won {won the final} out {knocked out in [[letter.tournament.stage]]} other {plays in [[letter.tournament.stage]]}}"
    stage: "{left, plural, =1 {the final} =2 {a semi-final} =3 {a quarter-final} other {round {round}}}"
    team: "Your team: {team}."
    deadline: The next move is {name}'s, and is now due by {deadline}.
    withdrawal: A player is out of tournament {id}
reply:
  tournaments:
    title: The club's tournaments
    text: "{count, plural, =0 {No tournament is taking entries or in play.} other {Reply “enter” or “table” and a number; in a team tournament, add your team after the number.}}"
    line: "No. {id}: {name}. {state}"
  entered:
    title: You have entered tournament {number}
    text: We will write when it starts. Until then, “unenter {number}” takes you out.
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
