# Reading a move from a player's own words.
plain:
  too-long: The move is told at too great a length. Write it alone, in a few sentences.
  unread: We could not make out a move in it.
  quoted: “{text}”
  doubt:
    asked: It reads as a question, and not as a move that you have settled on.
    supposed: "Because of {text}, it is not clear that you have settled on this move."
    unknown-words: "We did not understand {text}."
    misspelt: "This looks misspelt: {text}."
    missing-part: A part of the move is missing, so we have had to fill it in.
    missing-word: It does not always say what to do, such as whether to buy or to sell.
    contradiction: Some of its parts do not agree with each other.
    guessed: We have had to guess at a part of it.
    several-readings: It can be read in more than one way.
    several-moves: It holds more than one move.
    maybe-quoted: It stands where we cannot tell your words from a quotation.
    other-game: "Your letter names game {text}, but answers a letter about another game."
