page:
  scrolls: The blank scrolls sideways →
  table-scrolls: The table scrolls sideways →
  club: Games by correspondence
  language: English
  other-language: Русский
  skip: Skip to the content
  menu: Sections
  api: For programmers
  download: Download the protocol
  problem: That did not work
  save: Save
  more: Show more
  sign-out: Sign out
  offline: The server cannot be reached. Nothing that you entered is lost; try again.
  online: The connection is back.
  show-news: Show
  signed-out: Your sign-in has expired. Nothing that you entered will be lost.
  forged: This form is out of date or came from another site, so nothing was done. Go back, reload the page and try again. The site needs cookies.
  bad-field: "Something is wrong in the form or in the page’s address: {cause}."
  input:
    from-list: choose one of the values offered
    too-many: the list may have at most {count}
    date: a date such as 2027-03-01 is needed
    other: this value does not fit
    duration: choose a time from the list
    time-zone: choose a time zone from the list
  error:
    idempotency-key-reused: This form has been sent before, with other terms. To propose one more game, send it again.
    bad-cursor: This list has no such page. Open it from its start.
    not-json: The server could not read the form. Reload the page and try again.
  unconfirmed: The address {email} is not confirmed yet. Until you follow the link in our letter, no notices go there.
  field:
    sets: How many games
    sets-hint: A set has a game for each player, so that everyone moves first once. Between two players that is two games.
    together: If there are several games, start them all at once
    unrated: Leave the rating as it is
    title: The tournament's name
    kind: System
    allAtOnce: Play all rounds at the same time
    engines: Allow engines; the games are then unrated
    entry: Who may enter
    invite: Players to invite
    invite-hint: "Names, with commas between. For teams, a line each: “Bulls: Anna, Boris”."
    startsAt: The start
    sides: How many players or teams you expect
    capitalDecides: A level match goes to total capital
    cap: The most that a game counts for in capital difference
    matchWin: Points for a won match
    matchDraw: Points for a drawn match
    teamWin: A team's points for a win
    teamDraw: A team's points for a tie
    team: Your team
    winner: Winner
    reason: The reason, which everyone will see
    forum: The address of a forum thread
    name: Your name in the club
    name-hint: Other players will see it.
    email: E-mail address
    email-hint: We write here when it is your turn.
    password: Password
    password-hint: At least 8 characters.
    currentPassword: Current password
    login: Name or e-mail address
    language: Language
    timeZone: Time zone
    notices: Letters about games
    digestHour: The hour of the digest
    holdMoves: Give me a few minutes to take back a move sent by letter
    days: How many days
    opponents: Opponents
    opponents-hint: Names in the club or e-mail addresses, with commas between. A friend needs no account.
    open: Leave one seat for anyone to take
    clock: Time to think
    private: Hide the game from onlookers
    strict: Count it as a loss even if a player never moves
    game: Game
    player: Player
    format: Format
    from: Ended on or after
    to: Ended on or before
    maxRounds: Rounds
  home:
    bot: Play the bot
    about-bot: Any game starts at once, and a bot answers within seconds. It does not see your cards or bids, and the game is not rated.
    one-bot: "One against one, with the bot of level:"
    several-bots: "Or at a larger table:"
    bot-table: "{count, plural, =2 {With bots 1 and 2} other {With all three bots}}"
    bot-level: "{level, plural, =1 {1, a beginner} =2 {2, a club player} other {3, a master}}"
    link: To the home page
    mine: My games
    about: >-
      Here people play Aktsioner, Alexander Zyryanov's stock-market game, and also Broker, Business and Breaking Black, a
      move at a time over days. We write when it is your turn, check your move, and enter it on the blank.
    blank: A whole game on one sheet
    about-blank: >-
      Each move is a row of the blank: shares before the card, the card with the new prices, and shares after it. The
      filled sheet is the game's protocol. A program played this one as an example.
    nothing-due: No game is waiting for you just now.
    refused: Our last letter did not reach you. Check your address.
    list:
      tournaments: Tournaments
      awaiting: Waiting for you
      waiting: Waiting for others
      offers: Open offers
      left: Going on without you
      ended: Lately ended
      latest: The club's latest games
  state:
    yours: "{status, select, invited {You are invited} other {Your move}}{deadline, select, none {} other {, due by {deadline}}}."
    held: Your mailed move will be played on {until}.
    out: You are out of this game; the others play on.
    waiting: "Waiting for {names}{status, select, invited { to answer} other {}}."
    open: Anyone may take the free seat.
    cancelled: >-
      {why, select, declined {The invitation was declined.} withdrawn {The invitation was withdrawn.}
      expired {The invitation ran out.} never_moved {Cancelled: a player never moved.}
      abandoned {Everyone ran out of time.} superseded {Annulled after a ruling.}
      removed {Annulled: a player was removed.} other {Annulled by agreement.}}
  sign-up:
    title: Sign up
    button: Join the club
    link: I am new here
    known-title: You are a member already
    known: You have signed up with {email} before, as “{name}”. The password fits, so you are signed in under that name, and no new account has been made. Another name needs another address.
    go-on: Continue
  sign-in:
    title: Sign in
    button: Sign in
    link: I have a password already
    again: Please sign in again. What you entered is kept, and will be sent as soon as you have.
  forgot:
    title: A new password
    link: I have forgotten my password
    guest: I was invited by letter, and have no password yet
    ask: We will send a link by which to set a new one.
    for: Your name in the club is {name}.
    sent: If there is such a player, a letter with a link is on its way. Look in the spam folder too. At most {count} such letters are sent in an hour.
    button: Send the link
  join:
    ask: Give a name and choose a password, so that you can come back to your games.
    later: Save, and answer later
    used: This link has been used, or has expired. Sign in with your password. If you have none yet, ask for a new letter by the link below.
  confirm:
    ask: Press the button to confirm that this address is yours.
    done: The address is confirmed
    welcome: "{name}, the club now knows you at {email}."
  unsubscribe:
    ask: Invitations, turn notices and reminders will stop coming. The clocks in your games will keep running.
    button: Write to me no more
    done: No more letters will come
    back: You can have them again in your settings.
  settings:
    title: Settings
    sign-out: Leaving this device
    refused: "Our last letter ({when}) was refused. The mail server said: {reason}"
    notices:
      each: Each at once
      digest: A daily digest
      none: None
    name:
      about: Your name looked like a bot’s, so you are now {name}. You can sign in as before, and can choose another name once.
      button: Change the name
      done: Your name has been changed. Sign in with it, or with your address.
    preferences:
      title: Language, time and letters
      button: Save
      done: Your settings are saved.
    same-preferences:
      done: "Nothing has changed: these were your settings already."
    leave:
      title: Leave
      about: "Leave stops your clocks in all games, though you can still move. Days left this year: {daysLeft}."
      button: Take leave
      done: "Your leave is recorded: your clocks stand still until {until}."
    return:
      about: You are on leave until {until}.
      button: Come back now
      done: Your clocks are running again.
    no-leave:
      done: "Nothing has changed: you are not on leave. To take leave, give at least one day."
    email:
      title: Address
      about: Your address is {email}.
      button: Change the address
      done: We have written to the new address. Follow the link in that letter.
    email-kept:
      done: The change of address is called off, and the old one stays.
    same-email:
      done: "Nothing has changed: this is your address already. No letter has been sent."
    confirmation:
      button: Send the letter again
      done: The letter has been sent again.
    sender:
      title: Further addresses
      about: Your moves may come from these too. Our letters do not go there.
      button: Add the address
      done: We have written to that address. Follow the link in that letter.
    remove:
      button: Remove
      done: The address is removed.
    no-such-sender:
      done: That is no longer one of your further addresses.
    password:
      title: Password
      new: New password
      button: Change the password
      done: Your password is saved. On other devices you will need to sign in again.
  new:
    more: More terms
    sets: "{sets, plural, =0 {One game} =1 {A set (2 games for two)} other {# sets ({games} games for two)}}"
    title: New game
    button: Propose the game
  rules:
    link: Rules
    title: The rules of {game}
    blank: An empty blank
    blank-about: To play at a table, print a blank. It is a PDF on A4 sheets.
    blank-for: For {players}
    by-letter: How to write a move
  archive:
    title: Archive
    any: Any
    button: Find
    none: There are no such finished games.
  player:
    wins: Won
    draws: Drawn
    losses: Lost
    seat: Format and seat
    nth: seat {seat}
    best: "Best capital: {capital, number}, in game"
    bankruptcies: "Bankruptcies: {count}."
    head-to-head: Head to head
    since: In the club since {date}
    score: "Your score against this player: {wins} won, {draws} drawn, {losses} lost."
    no-score: You have not finished a game together yet.
    invite: Propose a game
    games: Games
    none: No public games yet.
  invitation:
    answer: "{answer, select, accepted {ready} pending {no answer yet} declined {declined} other {withdrew}}"
    accept: Accept and play
    decline: Decline
    withdraw: Withdraw the invitation
    sign-in: Sign in to answer
    nonce: Have a say in the deal
    about-nonce: Any words of yours are mixed into the deal, so that the server cannot choose it alone.
  move:
    title: "Your move: {stage}"
    jump: To the move
    less: Fewer
    more: More
    next: Continue
    type: Type the move instead
    typed: In your own words, or in short. Whatever is written here is used in place of the fields above.
    readings: "{count, plural, =1 {Did you mean this move?} other {Which move did you mean?}}"
    unread: Reading the move…
    changed: "{part}: {changes}."
    instead: "{label} is now {count, number} instead of {old, number}"
    still: "{label} is still {count, number}, not {usual, number}"
    untyped: The typed move is cleared.
    undo: Undo
    check: Review
    review: Is this right?
    send: Send the move
    change: Change it
  strip:
    yours: to move
    running: in play
    later: later
    drawn: draw
    cancelled: void
  game:
    next: To the next game
    rematch: Rematch
    hidden: This game cannot be shown
    sign-in-to-see: There is no such game, or it is private. If you are playing in it, sign in.
    tab-your-move: Your move
    sign-in-to-move: Sign in to move
    row: Your move's row
    deadline: "{left} left, until {deadline}"
    bank: "{left} in the bank"
    leave: On leave until {until}
    undo: Take the move back
    resume: Withdraw the standing pass
    agree: Agree
    decline: Decline
    withdraw: Withdraw the offer
    talk: Table talk
    say: Only this game's players see it.
    say-button: Say it
    notes: My notes
    notes-about: Only you see these.
    other: Time, draws and resigning
    time: Give an opponent more time
    time-button: Give the time
    offer:
      draw: Offer a draw
      cancel: Offer to annul the game
      about: "{offer, select, draw {The game is drawn} other {The game counts for nobody}} if everyone agrees."
      button: Make the offer
    resign: Resign
    resign-about: That is a loss, and cannot be taken back.
    resign-button: Yes, I resign
    conditions: Conditional moves
    conditions-about: If your opponent plays this, your answer is made at once. Nobody else sees it.
    add-line: Prepare an answer
    add-line-button: Keep it ready
    if: If my opponent plays
    line: If {if}, then {play}
    conditions-about-named: The condition is only about the card of {name}, who moves right before you. If it fits, your answer is made at once. Nobody else sees it.
    if-named: If {name} plays
    line-named: If {name} plays {if}, then {play}
    remove: Remove
    steps: The game turn by turn
    step: "{turn, plural, =0 {The start} other {# of {last}}}"
    step-first: To the start
    step-back: One turn back
    step-forward: One turn on
    step-last: To the end
    charts: Charts
    played-in: "{round, plural, =0 {unplayed} other {round #}}"
    done:
      thread: Saved.
      move: Your move is in.
      undo: The move is taken back.
      time: The time has been added for your opponent.
    notes-saved: Your notes are saved.
