takeback:
  heading: "{name} takes a move back by agreement"
  undone: "Move {label} taken back: {move}"
  refusal:
    no-move: There is no move of yours to take back.
    sealed: A sealed answer can be taken back only until another player has answered. Once answers are opened, they cannot be secret again.
    drawn: This move cannot be taken back, since it was followed by a draw of cards, shares or dice that you have now seen.
    interrupted: This move cannot be taken back, since a player has left the game, run out of time or ended a standing pass.
    too-many: A game can have at most {count} take-backs.
    other-label: A take-back has the number of its player's last move, which is {label}.
    answered: It is too late to take your move back, since the next one has been made.
    other-move: That is no longer the move that can be taken back. Look at the present position.
    tournament: Moves cannot be taken back in a tournament game.
    over: The game is over and its secrets are shown, so no move can be taken back.
    resent: That move was taken back. Look at the present position, and make your move again.
  page:
    title: Take my move back
    about: >-
      {asks, select, people {All your opponents must agree before the next move is made.}
      other {A bot always agrees, and takes back its answer too.}} The move stays in the protocol, marked as taken back.
    button: "{asks, select, people {Ask to take} other {Take}} back move {label}"

reply:
  takeback-asked:
    title: "Game {id}: the take-back awaits consent"
    text: All the players must agree before the next move is made. The clocks keep running. To withdraw, reply “decline”.
  taken-back:
    title: "Game {id}: the take-back is agreed"
    text: Whoever is to move gets the position in another letter.
  played-already:
    title: "Game {id}: your move is played already"
    text: No move is held, so there is nothing to take back on your own. To ask your opponents to agree to it, reply with the word “takeback”.
  move-skipped:
    title: The move in your letter is not played
    text: It stood beside a take-back, so we cannot tell which position it is for. Send it in a letter of its own.
  help:
    takeback: “takeback” — ask your opponents to let you take back a move that is played, or agree to such a request
