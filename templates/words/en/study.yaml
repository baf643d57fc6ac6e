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
    edit: Edit or delete
    erase: Delete
    text: The comment
    moves: The variation, a move to a line
    variation: The variation's rows
    try: Try another move
    try-best: Try this move
    trying: A variation in place of {label}
    add-move: Add the move
    take-back: Take the last back
    finish: Write a comment
    leave: Back to the game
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
  import:
    title: Old games
    link: Old games, played elsewhere
    about: Bring the protocol of a game played on paper or on another site. It gets a public page, a PDF and the engine's analysis, and is not rated. Up to 1 MB.
    file: A file with the protocol's text
    text: Or paste the text
    example: "Game: aktsioner\nSeat 1: Anna\nSeat 2: Boris\n\n1.1 3b / -40y +50b / 2b 2y 1g\n1.2 3g / +60g -30b / 1b 2y 2g"
    format: How to write a protocol
    format-head: First the game and the names, then the turns, one to a line.
    format-turn: "“1.2” is the second player's first turn. Then, between slashes: the shares before the card, the card with its changes of price, and the shares after it. The colours are b, r, y and g. A comment goes in braces."
    format-more: "The format 4x6 needs no line; for another, add one such as “Format: 3x5”. The TXT button on any game's page gives a whole example."
    button: Import
    list: Imported games
    remove: Remove this game
    about-removing: Its page, comments and analysis will be gone.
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
