position:
  row: Position at {label}
  seen: "Played: {cards}"
  refusal:
    pile: A player is dealt {dealt} {size, select, big {big} other {small}} cards, and here there are {count}.
    hand: At this turn the player has {wanted, plural, one {# card} other {# cards}} left, and {count} are given. Give all of them, or none.
    played: By this turn the player has played {made, plural, one {# card} other {# cards}}, and {count} are given.
    no-price: The price of {colour} is missing.
    price: The price of {colour} cannot be {price, number}. A price is from 10 to 250, in steps of 10.
    cash: “{text}” is not a sum of money. Write a whole number.
    turn: "A position needs its turn, from 1.1 to {last}, as in “Position: 5.2”. Here it is “{text}”."
    exit: "Cannot read “{text}”. Give each player's number once, with the cause: bankrupt, resigned or timeout."
    no-prices: "A position needs the prices, as in “Prices: 100b 150r 60y 100g”."
    no-shares: "A position needs each player's shares. Add a line such as “Shares {player}: 3b 2y”, with 0 for none."
    order: This line is either “cash” or “top-up”.
    one-left: At least two players must still be in the game.
    mover-out: Player {player} is out of the game, and cannot be the one to move.
    out-holds: A player who is out of the game holds no shares.
    bankrupt: Player {player} has no shares and cannot buy any, and so would be bankrupt.
    seat: This line needs a player's number, from 1 to {count}.
  form:
    colour: "{colour, select, blue {Blue} red {Red} yellow {Yellow} other {Green}}"
    held: held by {seat}
    played: played by {seat}
    seat: Player {seat}
    round: Round
    mover: To move
    holding: Shares of player {seat}
    cash: Cash
    turn: The turn
    prices: Prices
    cards: Cards (optional)
    about-cards: With no hand given, a player may play any card that has not been seen, and the engine chooses only among those that they go on to play. A hand must be given whole.
old:
  too-many: One file may hold at most {count, number} games.
  too-large: A file may take at most {megabytes} MB.
  unpacks-too-large: A ZIP file may unpack to at most {megabytes} MB.
  office-file: This is a spreadsheet's or a word processor's own file. Copy its rows and paste them, or save it as CSV or plain text.
  bad-zip: This ZIP file is damaged, or locked with a password.
  empty-zip: This ZIP file is empty.
  not-text: This file is not text, and was skipped.
  site:
    holding: "{shares} and {cash, number} in cash"
    disagrees: "Turn {label}, {what, select, before {before the card} prices {the prices} other {after the card}}: the site has {stated}, and the rules give {actual}."
    not-a-report: "This JSON is not the site's report of a set: “{field}” is missing or wrong."
    not-json: This looks like the site's report, but its JSON is damaged or cut short.
    no-games: This report holds no games.
    no-report: The report has no moves of this game.
    unfinished: It was not finished.
    breaks-off: The game is taken up to turn {label}. {cause}
    result: "{scores}{winner, select, none {} other {, won by player {winner}}}"
    other-result: The site gives the result as {stated}, and the rules give {actual}.
    no-result: The site gives the result as {stated}, but the moves stop before the end.
  paper:
    no-card: No card takes the prices of blue, red, yellow and green from {from} to {to}.
    other-cash: The blank has {stated, number} in cash, and the rules give {actual, number}.
    used-up: Only {cards} could give these prices, and no such card is left.
    too-hard: Too many cards fit these rows. Name the card in a few of them.
    also-fits: "The card of turn {label} is a guess. These fit too: {plays}."
    inferred: A blank does not show which of two small cards was played, where both change the prices alike. So one was chosen in {count, plural, one {turn} other {turns}} {turns}.
    bad-cell: “{text}” stands where a number should.
    skipped: "These lines have no prices, and were not taken as turns: {lines}."
    more-columns: The figures to the right of each turn, such as capitals, were not checked.
    no-layout: These rows do not read as a blank. A row needs four columns of shares, four of prices, and four of shares again.
puzzle:
  title: Puzzle {number}
  task: Find the best move for player {seat}.
  own: This position is from a game that the engine played against itself.
  real: This position is from a game in the club's archive.
  source: The game that it came from
  wrong: "No: {move} gives up {points, plural, one {# point} other {# points}} of the chances. The best move is {best}."
  right: "Right: {move} is the best move."
  as-good: "Right: {move} is as good as the engine's {best}."
  runner-up: "The next best, {weaker}, gives up {points, plural, one {# point} other {# points}}. Had you played that, the note would read:"
  record: "Solved at the first try: {solved} of {tried}."
  next: Next puzzle
  skip: Another puzzle
  again: Try this one again
  making: The engine is playing against itself to find new puzzles. It takes about a minute, and this page will go on by itself.
  by-reply: Reply with your move, and the verdict will come by letter.
  more-by-reply: For the next one, reply “puzzle”.
  on-site: Open it on the site
  gone: This puzzle has been removed, with the game that it came from.
  ordered: A puzzle is on its way
  apart: It comes in a letter of its own.
  judging: Your answer is being checked
  verdict-apart: The verdict comes in a letter of its own.
  unread: Your answer was not taken
  reading: If you meant this, send it as it stands
error:
  too-many-uploads: A player can bring at most {count} files of several games a day.
  no-such-comment: The comment that this answers is gone.
  study-not-found: There is no such study, or it has not been published.
  too-many-chapters: A study may have {study} chapters, and a player can add {day} a day.
  moves-do-not-fit: The chapter's moves would not be legal in this position. {cause}
  no-position: Only a game of Aktsioner that is not over has a position to start from.
  no-such-seat: Player {seat} is not in this position.
  too-few-bots: There are only {count} bots, which is too few for this table.
  outcome-of-whom: Name the player whose wins or losses you want.
  round-of-what: Choose the card that was played in that round.
  no-words: There is no word here to search for.
  too-many-found: One file may hold at most {count, number} games. Narrow the search.
  puzzle-not-found: There is no such puzzle.
  too-many-puzzles: At most {count} puzzles a day go by letter. The site has no such limit.
page:
  theory:
    title: Theory
    studies: Studies
    puzzles: Puzzles
    explorer: Openings
    cards: Cards
    table: "Format and players: {terms}"
    seats: "{count} players"
    usual: The usual rules
    choose: Choose
  field:
    seats: Players
    options: Rules
    outcome: That player's result
    event: Tournament
    words: Words in the comments
    origin: Played
    result: Result
    happening: What happened
    card: A card that was played
    round: In round
    study-title: The study's title
    chapter-title: The chapter's title (optional)
    study: Add it to
    problem: "It is a problem: fold the moves away as its answer"
    mark: A mark for the move
    seat: Play for
  studies:
    about: A study is a few rows of the blank from any position, with variations and comments, ready for the forum.
    new: New study
    new-chapter: New chapter
    none: There are no studies yet.
    private: only you can see it
    count: "{count, plural, one {# chapter} other {# chapters}}"
    chapter: Chapter {number}
    problem: problem
    example: example
    name: Title
    kind: Kind
    by: By {name}
    author: by
    chapters: Chapters
    contents: The whole study
    answers-last: The answers to the problems come last.
    answer-to: Answer. {text}
    into-new: A new study
    create: Go on to the moves
    with-moves: The chapter begins with the game's moves up to this turn.
    publish: Publish the study
    unpublish: Make it private again
    is-private: Only you can see this study. Once it is published, its links and pictures work for everyone.
    publish-first: A link or a picture works only once the study is published. BBCode and Markdown can be copied now.
    rename: Rename
    remove: Delete the study
    about-removing: All its chapters and comments will be gone for good.
    settings: The chapter's title and kind
    change-position: Change the starting position
    remove-chapter: Delete this chapter
    to-move: "To move: {names}."
    add-moves: Add moves
    save-line: Save the moves
    replace-line: Make this the main line
    replaces: "The main line's moves from {label} on will be replaced{count, plural, =0 {} one {, and # comment on them lost} other {, and # comments on them lost}}."
    solve: Try to solve it
    show-answer: Show the answer
    take: Use this position
    take-it: Put it in a study
    play-out: Or play it out against a bot. The game is private and unrated, and unknown cards are dealt at random.
    as-author: That is the author's move.
    not-as-author: The author plays otherwise.
    replace-yes: Yes, replace them
  explorer:
    about: What was played in the opening of the archive's finished games. Positions that differ only in colours count as one. The brackets give the margin of error, at 95% confidence.
    about-cards: When each card is played, and how its holders fare, in the archive's finished games whose hands are known. The brackets give the margin of error, at 95% confidence.
    share: "{count, number} of {of, number} — {percent}% ({low}–{high}%)"
    played: Played
    score: Wins of those who played it
    held: Held
    turn: "Turn {label}: {count, plural, =0 {no games} one {# game} other {# games}}"
    few: So few games prove nothing yet.
    past: The opening ends here.
    games: the games
    moves: Whole moves with {play}
    back: A move back
    start: To the start
    rounds: When it is played
    round: "{round, plural, =0 {Never played} other {Round #}}"
    no-cards: The archive has no such games yet.
    holders: Wins of its holders
  archive:
    more: More conditions
    count: "{count, plural, one {# game} other {# games}} found."
    over: Over {count, number} games found.
    download: Download them as one file
    running: Still being played
    opening: Only the games with the move that was chosen among the openings.
    outcome: "{value, select, won {Won} other {Lost}}"
    origin: "{value, select, club {In this club} other {Elsewhere, and imported}}"
    happening: "{value, select, zeroing {A zeroing} dividend {A dividend} bankruptcy {A bankruptcy} other {A comeback}}"
    result:
      first: The first player won
      other: Another player won
      draw: A draw
      played-out: Played to the end
      resignation: Resigned
      timeout: Lost on time
      unfinished: The protocol breaks off
