error:
  blocked: The keeper of the server has blocked this account.
  sign-up-closed: Sign-up is closed just now. A member of the club can still invite you to a game by your address.
  address-unconfirmed: Someone has signed up with {name}, but has not confirmed it. Ask your friend to confirm it, or invite them by name.
  player-gone: "{name} no longer plays here."
  token-exists: You have a token called “{name}” already. If you did not copy it, revoke it and make another.
  too-many-tokens: An account may have at most {count} tokens. Revoke one first.

page:
  own-data: Your data
  zip: Download all my games (ZIP)
  field:
    tokenName: What it is for
  tokens:
    title: Tokens for programs
    about: >-
      A token lets a program of yours use the API in your name. You need none to play on the site or by letter.
      It works until you revoke it or change your password.
    make: Make a token
    made: Copy the token now. It will not be shown again.
    yours: Your tokens
    used: "{name}: last used {when}"
    unused: "{name}: never used"
    revoke: Revoke
  delete:
    title: Delete my account
    games: You will resign every game that is in play, decline all invitations and withdraw from tournaments. The later games of your sets will not be played.
    kept: Your games stay, so that your opponents' protocols are whole. In place of your name they will say “Former player” and a number.
    erased: Your addresses, comments, messages, notes and imported games will be erased, and so will others' comments on those games.
    final: This cannot be undone. Download your games first, by the link below.
    button: Delete for good
    done-title: The account is deleted
    done: Thank you for the games. No more letters will come.

letter:
  alarm:
    backup:
      title: The nightly backup is failing
      text: The backup that was due on {since} has failed several times.
    mail-out:
      title: Letters are not going out
      text: >-
        This began on {since}. No letter is lost: the server will try again by itself.
        While a player's letter waits, their clocks are stopped.
    mail-address:
      title: A player's letters are being refused
      text: Other letters go, but one has been refused since {since}. That player's clocks stop for a day at most.
    mail-in:
      title: The mailbox cannot be read
      text: It was last read on {since}. Until it can be read again, all clocks are stopped.
    cause: "The cause: {cause}"
    advice: Run “gameblank doctor” on the server. It says what to fix.
    over-title: "{name} (now over)"
    over: All is working again, and nothing needs to be done. Below is the alarm that could not go in time.
    why: You get this as a keeper of {site}, once a day while the trouble lasts.
