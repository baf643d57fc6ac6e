error:
  blocked: The keeper of the server has blocked this account.
  sign-up-closed: Sign-up is closed just now.
  address-unconfirmed: Someone has signed up with {name}, but has not confirmed it. Ask your friend to confirm it, or invite them by name.
  player-gone: "{name} no longer plays here."
  token-exists: You have a token called “{name}” already. If you did not copy it, revoke it and make another.
  too-many-tokens: An account may have at most {count} tokens. Revoke one first.
  awaiting-approval: A keeper of the club has yet to approve your sign-up. You will then get a letter, and can sign in.
  address-barred: This address cannot be used in the club.
  invitations-closed: The club takes no new members just now, so only its members can be invited.
  busy: Too many requests for files and analyses are waiting. Try again in a few seconds, and ask for fewer at once.

page:
  own-data: Your data
  zip: Download all my games (ZIP)
  field:
    tokenName: What it is for
    about: A few words about yourself
    about-hint: A keeper approves each new member. Say how you know the game, or who in the club knows you.
  tokens:
    title: Tokens for programs
    about: >-
      A token lets a program of yours use the API in your name. You need none to play on the site or by letter. It works until you revoke it or change your password.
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
  sign-up:
    may-be-invited: A member of the club can still invite you to a game by your address.
    applied: Your application has been sent

letter:
  alarm:
    backup:
      title: The nightly backup is failing
      text: The backup that was due on {since} has failed several times.
    mail-out:
      title: Letters are not going out
      text: >-
        This began on {since}. No letter is lost: the server will try again by itself. While a player's letter waits, their clocks are stopped.
    mail-address:
      title: A player's letters are being refused
      text: Other letters go, but one has been refused since {since}. That player's clocks stop for a day at most.
    mail-in:
      title: The mailbox cannot be read
      text: It was last read on {since}. Until it can be read again, all clocks are stopped.
    cause: "The cause: {cause}"
    advice: Open the keeper's desk on the site, or run “gameblank doctor” on the server. Either says what to fix.
    over-title: "{name} (now over)"
    over: All is working again, and nothing needs to be done. Below is the alarm that could not go in time.
    why: You get this as a keeper of {site}, once a day while the trouble lasts.
doctor:
  remedy:
    host: "The name of the host is not known: check its spelling and its DNS record."
    no-tls: "This port does not start with TLS: drop the “s” from the scheme, or use port 465 or 993."
    other-name: "Its certificate is for another name: use that one."
    certificate: Its certificate has expired, or is from an issuer that this machine does not trust.
    refused: "Nothing listens there: check the host and the port."
    silent: "It does not answer: check the port and the scheme, and ask your hosting whether it blocks that port."
    login: Check the login and the password. Many providers want one made for applications, and an @ in a URL is written %40.
    folder: Check the name of the folder at the end of the URL.
  backups:
    off: BACKUP_KEEP is 0, so no nightly backup is taken.
    unwritable: Backups cannot be written to {folder}. Set BACKUP_DIR to a folder of the server's user.
    full: Only {free} MB is free in {folder}. Make room, or set BACKUP_DIR.
    none: There is no nightly backup in {folder} yet. The server takes one soon after it starts.
    old: The latest nightly backup is from {when}. Is the server running?
    latest: The latest nightly backup is {path}. Copy that folder to another machine now and then.
  mail:
    lets-in: "{name}: {url} lets us in."
    needs-oauth: "Outlook.com takes only OAuth 2, which Gameblank lacks: use another provider."
    only-saved: Letters are only saved in a folder. To send them, set SMTP_URL.
    in-clear: MAIL_PASSWORD_IN_CLEAR is on, so a mail password may travel where others can read it.
    other-login: MAIL_FROM is {address}, but the login is {login}. Most providers refuse that.
    no-alarm-mailbox: If SMTP_URL fails, the alarm about it waits too. Set ALARM_SMTP_URL to a mailbox elsewhere.
    bounces: Bounces go to {address}, so the server does not learn of letters that come back. Forward that mail to {replies}, or set MAIL_FROM to that address.
    listening: Replies are taken on {place}.
    unread: Letters ask for replies, but nothing reads them. Set IMAP_URL or SMTP_LISTEN.
    no-replies: Moves cannot be sent by letter, and bounces are not read. Set MAIL_REPLY_ADDRESS and IMAP_URL.
  settings:
    well-formed: The settings are well formed.
    unknown: .env sets {names}, which Gameblank does not know. A misspelling?
    no-public-url: Links in letters lead to this machine alone. Set PUBLIC_URL.
    not-https: PUBLIC_URL is not https://, so passwords travel in the open.
    no-proxy: Behind a proxy all players share one rate limit. Set TRUST_PROXY, such as to 127.0.0.1.
    seen-proxy: Requests come through a proxy at {address}, so all players share one rate limit. If it is yours, set TRUST_PROXY={address}.
    no-rate-limit: RATE_LIMIT is off, so passwords can be guessed without end.
    open-metrics: METRICS_LISTEN is open to the network. Keep it behind a firewall.
  site:
    status: it answers {status}.
    not-ready: No server is ready at {local}. Start it, or see in its log why it stopped.
    unreachable: "The server runs, but {site} does not lead to it: {cause}"
    answers: The site answers at {site}.
  storage:
    embedded: The embedded database in {folder} opens.
    embedded-risk: A power cut may damage the embedded database. For a real club, set DATABASE_URL, and move by backup and restore.
    postgres: PostgreSQL {version} at {url} answers.
    encoding: The database is not in UTF-8. Back up, create one with “createdb -E UTF8 -T template0”, and restore.
    not-durable: "{name} is off, so a power cut can lose moves. Turn it on in postgresql.conf."
    unwritable: "The database cannot be written to: {cause}."
  trouble:
    backup: The nightly backup has been failing since {since}
    mail-out: Letters have been failing since {since}
    mail-address: Letters to one player have been refused since {since}
    mail-in: The mailbox has not been read since {since}
    is-running: Is the server running?
  letters:
    refused: "No letter has got through since {since}: {cause}."
    kept: Letters are kept, and the next attempt is by {when}. Once it is mended, retry them at the desk or with “gameblank letters retry”.
    within-limit: "{sent, plural, one {# letter} other {# letters}} went in the last 24 hours, and MAIL_DAILY_LIMIT is {limit}."
    no-limit: "{sent, plural, one {# letter} other {# letters}} went in the last 24 hours. If the provider has a limit, set MAIL_DAILY_LIMIT."
    failed: "{count, plural, one {# letter} other {# letters}} failed. See the desk, or “gameblank letters list”."
  club:
    keepers: Alarms go to {names}.
    no-keeper: Nobody is told when backups or mail fail. Sign up, and run “gameblank keeper add YOUR-NAME”.
    closed: Sign-up is closed. The desk or “gameblank sign-up open” opens it.
