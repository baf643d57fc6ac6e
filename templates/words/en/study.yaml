engine:
  estimates: The engine's marks and chances are estimates, made from what each player could know at that turn.
  good: "The engine finds nothing much better. The mover's chances: about {played}%."
  close: "The mover's chances: about {played}%. A little better was {best} ({chances}%)."
  worse: "{mark, select, blunder {A blunder} mistake {A mistake} other {An inaccuracy}}: it leaves chances of about {played}%. Better was {best} ({chances}%)."
  turning-point: "The turning point: the first player's chances go from {from}% to {to}%."
  chart: Winning chances, %
  progress: Turn {turn} of {turns}
  none: The engine plays only Aktsioner for two.
  no-hand: "The engine needs the cards of the seat to move: add the line “Hand {seat}”."
page:
  study:
    running: The game is still being played.
    cancelled: The game was cancelled.
    unfinished: The protocol stops before the end of the game.
    to-present: To the present position
    whole: The whole game
    end: The end
    annotated: With notes
    analysis: The engine's analysis
    about-analysis: The engine estimates the winning chances at each turn, looks for better moves and marks the mistakes.
    analyse: Analyse the game
    pending: The engine is at work. It takes about half a minute.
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
    range: Such as 3 or 3.2. Leave both empty for the whole game.
    annotated: With comments and the engine's marks
    names: Hide the names
    hands: Hide the hands
    copy: Copy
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
    button: Import
    list: Imported games
    remove: Remove this game
    about-removing: Its page, comments and analysis will be gone.
