reply:
  announce:
    title: How to announce a tournament
    refused: The tournament is not announced
    form: Begin a new paragraph with “announce tournament”. Then give its name in quotation marks, its first day and any terms, with commas between or one to a line. The paragraph must have no other words.
    example: "For example: announce tournament “Club Cup”, starts {date}, knock-out, 3 days a move"
    terms-title: The terms that you can give
    terms: |-
      The first day: “starts 1 March” or “in 2 weeks”, within a year.
      The game: “Aktsioner”, “Broker”, “Business” or “Breaking Black”.
      For Aktsioner: the format “3x5”, “4x6” or “5x7”, “calm”, “no compensation in the last round”. For Business: “Sackson's payouts”. For Breaking Black: “20 rounds”.
      The system: “round robin”, “knock-out”, “teams” or “Swiss 5 rounds”.
      A round's deadline: “6 days a round”, “Sundays do not count”, “2 matches a round”. The days are those of your time zone.
      The clock: “3 days a move”, “10 days plus 1 day a move” or “no clock”.
      A match: “2 sets” or, which is the same, “4 games”; 4 sets at most.
      The order: “games one after another”, “all rounds at once”.
      Who may play: “by invitation”, “engines allowed”.
      Whom to ask: “invite Anna, Boris” or “team Bulls: Anna, Boris”. Write names as the club has them, and a semicolon before any further terms.
      Points: “win 3”, “draw 1”, “team win 3”, “team draw 1”, from 0 to 100 in halves; “difference up to 100000”; “capital does not decide”.
      The discussion: “forum” and the address of its thread.
    defaults: "With no terms it is a round robin of Aktsioner 4 × 6, open to all: three sets a match, 7 days a move, and no engines."
  announced:
    title: Tournament {number} is announced
    text: You are the organiser of “{name}”.
    invited: Invitations have gone to {names}.
    entered: You are entered as a player.
    enter: "You are not entered yourself. To play, reply “enter {number}”{kind, select, teams { and the name of your team} other {}}."
    cancel: If a term is wrong, reply “cancel tournament {number}” and announce it again.
  called-off:
    title: You have called off tournament {number}
    text: We will tell those who entered.

error:
  unknown-term: We could not understand “{text}”. The name goes in quotation marks, and terms are written as shown below.
  term-out-of-range: "This is not allowed: {text}. A tournament's name takes up to 80 characters, a player's up to 40, and a move at most a year; the other limits are below."
  terms-differ: "Two terms contradict each other: {one} and {other}. Keep one of them."
  no-tournament-name: The tournament has no name. Write it in quotation marks.
  no-start: The first day is missing.
  too-many-invitees: More players are invited than a tournament can hold.
  terms-do-not-fit: "{why, select, no_rounds {A Swiss needs its number of rounds} rounds {Only a Swiss takes a number of rounds} matches {A knock-out has one match in a round} other {Weekdays can be left out only if a round has a number of days}}."
  no-such-round: Round {round} has not begun, or has no deadline.
  round-over: All the games of that round are over.
  no-such-ruling: This tournament has no such ruling.
  no-rulings: No game was chosen for a ruling.
  void-game: Game {game} no longer counts. Rule on the one that took its place.
  ended-meanwhile: Game {game} has ended meanwhile, so nothing was ruled. Look at the list again.
  too-many-replays: No more games can be played again in this match. Make another ruling instead.
  has-withdrawn: "{name} is out of this tournament, and cannot come back."
  scale-fixed: After the start, only a keeper can change a tournament's kvabs.
  tournament-thread: The forum thread of a tournament's games is named by its arbiter, on the tournament's page.
scores:
  kind:
    round-robin: round robin
    knock-out: knock-out
    teams: teams
    swiss: Swiss of {rounds, plural, one {# round} other {# rounds}}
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
    swiss: Each round pairs players with like scores. Nobody meets twice or has a second bye; if that leaves no pairs, the tournament ends early. Points are {matchWin, number} for a win or a bye, and {matchDraw, number} for a draw. Equal points go to Buchholz, which is the sum of the opponents' points, and then to capital difference, each game counting for at most {cap, number}.
  act:
    extension: "{by} extends the deadline in game {game} by {time}."
    ruling: "{by} rules that {name} wins game {game}."
    ruled-draw: "{by} rules game {game} a draw."
    withdrawal: "{by} withdraws {name} from the tournament."
    left: "{name} withdraws from the tournament."
    start: "{by} starts the tournament early."
    cancellation: "{by} calls the tournament off."
    reason: "The reason: {text}"
    round-extension: "{by} extends round {round} until {deadline}."
    retraction: "{by} withdraws the ruling that {name} wins game {game}."
    retracted-draw: "{by} withdraws the ruling that game {game} is a draw."
    late-entry: "{name} enters after the start, and plays from the next round."
    appointment: "{by} names {name} the arbiter."
    dismissal: "{by} leaves the organiser to act as the arbiter."
    amendment: "{by} changes the regulations, the forum thread or the kvabs."
  calendar:
    heading: Calendar
    first-day: First day
    last-day: Last day
    days: "A round has {days, plural, one {# whole day} other {# whole days}}, and all its games are due by the end of the last (time zone: {zone})."
    skipped: "{text} do not count."
    plan: Dates in italic are the plan. A round may begin sooner, but it never ends sooner than shown unless its games are over.
    due: "The round's deadline: {deadline}."
    subscribe: Subscribe in a calendar
    file: Download (ICS)
    start: "{text}: the start"
    deadline: "{text}: {round}, the deadline"
  unfinished:
    game: "Moves made: {moves}. Time used: {text}."
    used: "{name} {time}"
    no-time: under a minute
    win: "Proposed: {name} wins."
    draw: "Proposed: a draw."
  effect:
    ended: "{count, plural, one {Game {ids} ends} other {Games {ids} end}} at once."
    cards-shown: The cards will then be shown. If you withdraw the ruling later, the game will be played again with a new deal.
    overruled: Game {id} keeps its protocol and its rating, and the ruling counts in place of its result.
    restored: Game {id} counts again as it ended.
    replayed: Game {id} no longer counts. Its cards have been shown, so the players start another in its place, with the same seats and a new deal.
    void: Game {id} no longer counts, and is lost by the player who has withdrawn.
    superseded: "This match is annulled: {text}"
    was: "(It was: {text})"
    standing: "place {place}; points: {points}{buchholz, select, none {} other {; Buchholz: {buchholz}}}; capital difference: {difference}"
    row: "{name} — {now}. It was: {was}."
    begins: "These matches begin: {text}.{kind, select, knock_out { Once a move is made there, the matches that led to it can no longer be ruled on.} swiss { Their pairs will stand even if a ruling is withdrawn.} other {}}"
    finish: The last round's deadline becomes {date}.
    finished: "The tournament ends. First place: {names}."
    champion: First place changes, and goes to {names}. Everyone gets a letter.
    reopened: The tournament is in play again, and first place is open. Everyone gets a letter.
page:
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
    game-hint: Its number, such as {game}. The page of each round lists its games.
    no-game-to-rule: This tournament has no game “{text}” whose result can be ruled on.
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
      swiss: Swiss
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
      extend: Extend the time for a move
      rule: Rule on a result
      withdraw: Withdraw a player
      cancel: Call the tournament off
      extend-round: Extend the round
      rule-unfinished: Rule on the unfinished games
      retract: Withdraw a ruling
      appoint: Name the arbiter
      amend: Change the regulations and other terms
    about:
      leave: "{status, select, entry {You can enter again before the start.} other {You lose all your remaining games. This cannot be taken back.}}"
      start: Entry closes, and the first games begin at once.
      rule: A running game ends at once. One that has ended keeps its protocol, and counts in the table as you rule.
      withdraw: The player loses all remaining games. This cannot be taken back.
      retract: The table becomes what it would be without that ruling. Both acts stay in the record.
      extend-round: The later rounds move with it. Days that do not count are passed over.
    arbiter: arbiter
    acts: The arbiter's acts
    copy: Announce a new tournament like this one
    last-deadline: By the calendar, its last day is {date}.
    round-page: The round's page and forum post
    round-post: The round's post for a forum
    round-due: Round {round} is due by {deadline}.
    round-overdue: Round {round} was due by {deadline}. Its games go on until the arbiter decides.
    to-unfinished: Extend the round or rule on its games
    proposals: It is proposed that a player who used {share}% of a game's time or more loses it, and that the other games are drawn. You can change each. Where games go one after another, those not yet begun get the same ruling.
    wins: "{name} wins"
    play-on: "No ruling: let them play on"
    preview:
      ask: Show what will change
      title: Check before you decide
      not-yet: Nothing has been done yet. This is what will follow if you press the button below.
      changed: Nothing has been done yet, since the tournament changed while you were reading. This is what would follow now.
      games: Games
      matches: Matches
      table: The table
      next: What follows
      same-score: The score of the match stays as it is.
      back: Go back, and do nothing
    not-due: The round's deadline has not passed yet, so no ruling is chosen for you.
  field:
    rounds: How many rounds
    matchesPerRound: Matches for each player in a round
    roundDays: Days for a round
    roundDays-hint: All the games of a round then share one deadline. Leave it empty for none.
    skippedWeekdays: Weekdays that do not count among them
    arbiter: The arbiter's name in the club
    arbiter-hint: The arbiter can do all that the organiser can. Leave it empty if the organiser is the arbiter.
    regulations: Regulations
    givesKvabs: Give kvabs (qualification points)
    kvabsWin: Kvabs for a won match
    kvabsDraw: Kvabs for a drawn match
    kvabsPlaces: Kvabs for places
    kvabsPlaces-hint: "From the first place down, with spaces between: 3 2 1."
    meansIt: Yes, I mean it
    act: The ruling
letter:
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
      text: "It will not be played: too few had entered, or its organiser has left the club."
    by-reply: To take part, reply “enter {id}”.
    row: "{place}. {name}: {points, plural, one {# point} other {# points}}, capital difference {difference}"
    reached: "{name}: {state, select, won {won the final} out {knocked out in [[letter.tournament.stage]]} other {plays in [[letter.tournament.stage]]}}"
    stage: "{left, plural, =1 {the final} =2 {a semi-final} =3 {a quarter-final} other {round {round}}}"
    team: "Your team: {team}."
    deadline: The next move is {name}'s, and is now due by {deadline}.
    withdrawal: A player is out of tournament {id}
    appointed:
      title: You are the arbiter of tournament {id}
      text: "{organiser} has named you its arbiter. On its page you can extend deadlines, rule on games and withdraw players."
    bye:
      title: You have a bye in round {round} of tournament {id}
      text: The number of players is odd, and you are left without a pair this time. It counts as a won match.
    reminder:
      title: Round {round} of tournament {id} ends soon
      text: These games of yours are due by {deadline}. The arbiter may rule on any that are unfinished then.
    overdue:
      title: The time for round {round} of tournament {id} is up
      text: These games are unfinished. They go on until you extend the round or rule on them.
      button: Extend or rule
    champion: "{status, select, finished {First place in tournament {id} has changed} other {Tournament {id} is in play again}}"
    replay: The cards of that game have been shown, so game {id} has begun in its place, with a new deal.
