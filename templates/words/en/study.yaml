page:
  study:
    running: The game is still being played.
    cancelled: The game was cancelled.
    unfinished: The protocol stops before the end of the game.
    to-present: To the present position
    whole: The whole game
    end: The end
    annotated: "{file} with notes"
    uploader: uploaded by
    analysis: The engine's analysis
    about-analysis: The engine estimates the winning chances at each turn, looks for better moves and marks the mistakes.
    analyse: Analyse the game
    pending: The engine is at work. It takes about half a minute.
    analyse-again: Analyse it again
    ask-engine: Ask the engine
    try-line: Open the variation
    flawless: The engine found no mistake.
    comments: Comments
    comment: Comment
    comment-on: "{turn, plural, =0 {Your comment on the whole game} other {Your comment on turn {label}}}"
    publish: Publish
    from-protocol: from the protocol
    edited: edited
    edit: Edit
    erase: Delete
    text: The comment
    moves: The variation, a move to a line
    variation: The variation's rows
    try: Try another move
    try-best: Try this move
    trying: A variation in place of {label}
    add-move: Add the move
    take-back: Take the last back
    finish: Save the variation
    leave: Leave without saving
    erase-ask: Delete this comment? It cannot be brought back.
    erase-yes: Yes, delete it
    reply: Answer
    reply-text: Your answer
    open: Open the variation
    continue: Continue the variation
    going-on: Moves from {label}
    mark: "{mark, select, best {!! excellent} good {! good} bold {!? interesting} doubtful {?! doubtful} bad {? a mistake} worst {?? a blunder} other {none}}"
  share:
    title: Copy for a forum
    name-thread: Name the forum thread
    as: What to copy
    kind:
      table: BBCode with a table
      stock: BBCode for any forum
      md: Markdown
      png: A link to a PNG picture
      svg: A link to an SVG picture
      link: A link to this turn
      embed: HTML of a replay to embed
    from: From turn
    to: To turn
    no-from: the start
    no-to: the end
    bad-range: The start and the end must each be a round such as 3, or a turn such as 3.2.
    annotated: With comments and the engine's marks
    names: Hide the names
    hands: Hide the hands
    copy: Copy
    part: "{kind}: post {part} of {count}"
    too-long: "This is too long for one forum post, so it is cut into {count}. Copy each into a post of its own."
    turns: "Post {part}: turns {from} to {to}"
    copied: Copied. Paste it into your post.
    select: Copy this text and paste it into your post.
    back: Back to the game
    answer: Leave the answer out
  import:
    title: Old games
    link: Import old games
    about: "Bring games played on paper or on another site: a protocol, rows of a blank, the report of the community's site, or many of these in one file or a ZIP, up to 10 MB. Each game gets a public page, a PDF and the engine's analysis, and is not rated."
    file: A file
    text: Or paste the text
    example: "Game: aktsioner

      Seat 1: Anna

      Seat 2: Boris


      1.1 3b / -40y +50b / 2b 2y 1g

      1.2 3g / +60g -30b / 1b 2y 2g"
    format: How to write a protocol
    format-head: First the game and the names, then the turns, one to a line.
    format-turn: "“1.2” is the second player's first turn. Then, between slashes: the shares before the card, the card with its changes of price, and the shares after it. The colours are b, r, y and g. A comment goes in braces."
    format-more: "The format 4x6 needs no line; for another, add one such as “Format: 3x5”. The TXT button on any game's page gives a whole example."
    button: Import
    list: Imported games
    remove: Remove this game
    about-removing: Its page, comments and analysis will be gone.
    format-paper: A paper blank needs no cards and no header. Type each row as shares / prices / shares, such as “1.1 3b / 150b 60y / 2b 2y 1g”, or paste the rows from a spreadsheet. The cards are worked out from the prices.
    result: What was imported
    progress: "Read: {done, number} of {count, number}. You may close this page meanwhile."
    totals: "Imported: {added, number}. There already: {repeated, number}. Refused: {refused, number}."
    added: imported
    repeat: you had imported this game already
    mend: Mend it
    another: Import more
letter:
  analysis:
    title: The analysis of game {id}
    attached: "The annotated protocol is attached as a PDF: the chances at each turn, the mistakes, stronger moves and players' comments."
    file: Analysis – {name}
    ordered: Game {id} is being analysed
    pending: The engine usually takes about a minute. The annotated protocol will come in a letter of its own.
    none: Game {id} could not be analysed
    protocol: For the blank without notes, reply “protocol”.
    removed: The player who imported this game has removed it.
    late: The engine has not finished in a day. Ask again later, or tell the club's keeper.
