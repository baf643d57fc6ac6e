reply:
  failed: That did not work
  you-wrote: You wrote
  still-held: Your earlier move stands, and will be played on {until}
  games: Your games and invitations
  last-answer:
    title: This is our last answer of this kind for a day
    text: >-
      Several letters in a row have held nothing that we could act on, as if a machine were replying. For a day we will
      not answer more like them. A move or a command, such as “help”, is still carried out and answered.
  last-of-hour:
    title: This is our last answer for an hour
    text: Very many letters have come from you. For an hour your moves and commands will be carried out with no answer.
  unread: >-
    We took these words for neither a move nor a command, and passed them to nobody: “{text}”{more, plural, =0 {}
    one { and # more line} other { and # more lines}}.
  command-hint: >-
    To {command, select, undo {take your move back, reply “undo”} draw {offer a draw, reply “draw”}
    resign {resign, reply “resign”} position {get the position, reply “position”} rules {get the rules, reply “rules”}
    takeback {ask for a played move back, reply “takeback”}
    protocol {get the protocol, reply “protocol”} other {get the analysis, reply “analysis”}} on a line of its own.
  cut: Your letter is very long, so we read only its first {count, number} characters.
  other-game:
    title: Your letter names another game
    text: >-
      It names game {other}, but it answers a letter about game {id}, so nothing was done in either. To write about
      game {other}, reply to one of its letters, or reply “games” for a link.
  choice:
    title: "Game {id}: is this your move?"
    lead: "Nothing is played yet. {count, plural, =1 {Please check how we read your move.} other {Please choose what you meant.}}"
    option: "{count, plural, =1 {We read it like this} other {Reading {number}}}"
    notation: In short
    how: >-
      {count, plural, =1 {If that is your move, reply “yes”.} other {Reply with the number of your move, such as “2”;
      “yes” plays the first.}} If not, write the move again.
    no-such: There is no reading with that number.
    declined: None of the readings is played.
  receipt:
    title: "Game {id}: your move is in"
    label: Your move
    held: >-
      You have {left}, until {until}, to reply “undo” or send another move in its place. Then it is played, and
      nobody sees it before that. Your clock has stopped already.
    played: The move has been played.
    replaced: This replaces the move that you sent before.
    replaced-with-lines: This replaces the move that you sent before, and its conditional moves are dropped.
  refused:
    title: "Game {id}: the move is refused"
    text: Nothing was played. Correct the move and reply again, to this letter or to the notice.
  trial:
    title: "Game {id}: what would happen"
    label: You tried
    text: Nothing was played. To play the move, send it without the word “try”.
  undone:
    title: "Game {id}: the move is taken back"
    text: Nobody saw it. Your clock is running again; send a new move in reply to this letter.
    label: Taken back
  old:
    title: You replied to an old letter
    text: Game {id} has moved on since, so nothing was played. Here is the present position; reply to this letter.
  old-waiting:
    title: You replied to an old letter
    text: Game {id} has moved on since, so nothing has changed. We will write when it is your turn again.
  answered:
    title: "Game {id}: you have answered already"
    text: Your earlier answer is in. It stands, and cannot be changed.
  not-yours:
    title: "Game {id}: it is not your turn"
    text: Nothing was played. We will write when it is.
  over:
    title: Game {id} is already over
    text: Nothing in it can be changed.
  out:
    title: You no longer play in game {id}
    text: Nothing has changed. You will get the protocol when it ends.
  lines:
    title: Your conditional moves are noted
    text: "Nobody sees them. The first line that fits will be played:"
    line: "“{if}” → “{play}”"
    note: They serve for one turn. New lines replace them, and “undo” drops them{held, select, yes {, along with your move if that is not played yet} other {}}.
    refused: The conditional moves are refused
  lines-skipped:
    title: The conditional moves are not noted
    text: They were to follow a move that was not made. Send them again with the move.
  lines-cleared:
    title: Your conditional moves are dropped
    text: We will write when it is your turn.
  accepted:
    title: You have accepted game {id}
    text: >-
      {state, select, waiting {It starts when the others have answered.}
      first {It has begun, and it is your move. The cards and prices are in another letter.}
      other {It has begun. We will write when it is your turn.}}
  declined:
    title: You have declined game {id}
    text: The game will not be played. We will tell the other players.
  resign:
    title: Do you resign game {id}?
    text: That is a loss, and cannot be taken back. To confirm, reply to this letter with “resign” or “yes”. To play on, do nothing.
  resigned:
    title: You have resigned game {id}
    text: "The protocol comes in another letter{status, select, running {, once the game is over for all} other {}}."
  plays-on:
    title: Game {id} goes on
    text: Play continues as before.
  offer-declined:
    title: You have declined the offer
    text: Game {id} goes on. We will tell your opponent.
  offer-withdrawn:
    title: Your offer is withdrawn
    text: Game {id} goes on.
  resumed:
    title: Your standing pass is withdrawn
    text: We will write again at each of your turns in game {id}.
  offered:
    title: "{offer, select, draw {You have offered a draw} other {You have offered to annul the game}}"
    text: Every opponent must agree, and the offer stands until one of them moves. The clocks keep running. To withdraw it, reply “decline”.
  agreed:
    title: "{offer, select, draw {The draw is agreed} other {The game is annulled}}"
    text: All the players agree, and game {id} is over.
  protocol:
    title: The protocol of game {id}
    text: The blank is attached as a PDF.
  position:
    title: "Game {id}: the present position"
  rules:
    options: "Game {id} is played with these terms: {options}."
    others: For another game, add its name, as in “rules broker”. The club plays Aktsioner, Broker, Business and Breaking Black.
    page: These rules on the site
  said:
    title: Your message is passed on
    text: "Your {opponents, plural, =1 {opponent} other {opponents}} will read: “{text}”"
  time:
    title: Your opponent has more time
    text: You have added {time}.
  invited:
    title: "{status, select, running {Game {id} has begun} other {Invitation {id} has been sent}}"
    text: The game is {game}. We will write when it is your turn{status, select, running {} other {, or if it is declined}}.
  on-leave:
    title: You are on leave
    text: "Your clocks in all games stand until {until}, though you can still move. To come back early, reply “leave 0”. Days of leave left this year: {daysLeft}."
  no-leave:
    title: You are not on leave
    text: "Your clocks are running. Days of leave left this year: {daysLeft}. To take a week, reply “leave 7”."
  named:
    title: Your new name is noted
    text: In the club you are now {name}.
  settings:
    title: Setting changed
    same-title: That was your setting already
    hold: "{hold, select, on {You can again take a mailed move back for a few minutes.} other {Your moves are now played at once, and cannot be taken back.}}"
    letters: >-
      {notices, select, each {Each notice will come at once.}
      digest {A digest will come once a day, at {hour}:00 ({zone}). Only the last reminder of a deadline comes at once.}
      other {No more notices will come, but your clocks keep running. To have them again, reply “letters each”.}}
    language: Your letters will now be in English.
    zone: "Deadlines are now given in this time zone: {zone}."
  nothing:
    title: Your letter has no move and no command
    text: Nothing has changed. A command takes a line of its own. The subject, quoted text and what is struck out are never read.
    hint: To pass your words to an opponent, start the line with “say”. For all the commands, reply “help”.
  too-many:
    title: Too many commands
    text: Nothing was done. A letter may hold at most {count} commands.
  too-large:
    title: Your letter could not be read
    text: >-
      Nothing has changed. A letter may take at most {megabytes} MB and its text {kilobytes} kB, and it may not hold a long
      chain of other letters, or be encrypted. Reply again, with no attachments or quotations.
  no-token:
    title: Your games
    text: Your letter was not a reply to one of ours, so no move or command in it was carried out. Use Reply on one of our letters, or write by a link below.
  foreign:
    title: A reply came from another address
    text: >-
      Our letter to you was answered from {address}, so nothing was done. Was it you? Then reply again from {own}.
      Otherwise, take care not to forward our letters, since they let their reader move for you.
  help:
    tournaments: “tournaments” lists them; “enter 3” enters number 3, and “table 3” gives its standings
    announce: “announce tournament” tells how to announce your own, and “cancel tournament 3” calls it off before it starts
    rating: “rating” gives yours
    title: How to play by letter
    text: Each command takes a line of its own, in a reply to any of our letters about a game.
    about-move: Moves
    about-game: In a game
    about-account: For all your games
    rules: The rules in brief
    more-rules: For the whole rules, reply “rules”.
    position: “position” sends the present position, and the whole notice if it is your turn
    whole-rules: “rules” sends the whole rules of this game, and “rules broker” those of another
    analysis: “analysis” sends a finished game's PDF with the engine's notes, and “analysis 17-A” that of another game
    puzzle: “puzzle” sends a position in which to find the best move
    try: “try” and a move shows what would happen, and plays nothing
    undo: “undo” takes back a move that is not played yet
    if: “if” their card “then” your move leaves a conditional move; “if any then …” fits every card
    accept: “accept” or “decline” answers an invitation
    say: “say” and some text writes to your opponents
    protocol: “protocol” sends the blank as a PDF
    time: “time 3” gives your opponent three more days
    draw: “draw” offers a draw, or agrees to one
    annul: “annul” does the same for calling the game off
    resign: “resign” gives the game up; we will ask again
    games: “games” lists your games
    invite: “invite” and names or addresses, with commas between, starts a game of Aktsioner; add “broker”, “business”, “breaking black” or “calm” for another, and end with “set” or “match” for several games; “invite Bot 1, Bot 2 broker” starts a game with bots at once; an unusual name may go in quotes
    rematch: “rematch” proposes this game again
    resume: “resume” withdraws a standing pass
    leave: “leave 14” stops your clocks for 14 days, out of 30 a year
    letters: “letters each”, “letters digest 8” (once a day, at 8 o'clock) or “letters none”
    hold: “hold off” plays your moves at once, with no undo; “hold on” brings the wait back
    zone: “zone Europe/London” sets the time zone of deadlines
    language: “language ru” has us write in Russian
    name: “name Anna” chooses your name
