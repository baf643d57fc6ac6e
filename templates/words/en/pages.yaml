page:
  club: Games by correspondence
  home:
    about: >-
      Here people play Aktsioner, Alexander Zyryanov's stock-market game, and also Broker, Business and Breaking Black,
      a move at a time over days. The server checks
      each move, writes when it is your turn, and keeps the game's blank as a PDF.
    api: The API and how to use it
    games: Latest games
    none: Nobody has started a public game yet.
  status: "{status, select, invited {waiting for answers} running {in play} finished {finished} other {cancelled}}"
  download: Download the protocol
  problem: That did not work
  confirm:
    ask: Press the button, and invitations and turn notices will come to your address.
    done: The address is confirmed
    welcome: "{name}, letters about your games will now go to {email}."
  reset:
    label: New password, 8 characters or more
    button: Save the password
    done: The password is changed
    welcome: "{name}, sign in again with the new password on each of your devices."
  join:
    name: The name that other players will see
    password: A password, 8 characters or more
    button: Save
    done: Welcome to the club
  unsubscribe:
    ask: Invitations, turn notices and reminders will stop coming. The clocks in your games will keep running.
    button: Write to me no more
    done: No more letters will come
    back: To have them again, reply “letters each” to any of our letters.
