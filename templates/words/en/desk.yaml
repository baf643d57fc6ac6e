desk:
  title: The keeper's desk
  link: Desk
  open-member: Open at the keeper's desk
  tab:
    overview: Overview
    members: Members
    reports: Reports
    settings: The club's settings
    log: Log
  done:
    retry: The letters will be tried again in a moment.
    approve: Approved. A letter asks each to confirm their address.
    remove: Removed, with all that they posted.
    block: The member is blocked.
    unblock: The member can play again.
    rename: The name is changed.
    reset: A letter with the link is on its way.
    kvabs: The kvabs are saved.
    erase: The text is removed.
    dismiss: The report is dismissed.
    save: Saved.
    mailed: Saved, and the letters are on their way.
  overview:
    waiting: What waits for you
    nothing: There are no sign-ups to approve, and no reports.
    applicants: "Sign-ups to approve: {count, number}"
    reports: "Reports: {count, number}"
    server: The server
    backup: The last nightly backup was taken on {when}.
    no-backup: There is no nightly backup yet.
    examine: Check the server's health
    about-examine: It looks at the settings, the database, mail and backups, and may take up to a minute.
  health:
    title: The server's health
    verdict: "{count, plural, =0 {Nothing needs fixing.} one {One thing needs fixing.} other {# things need fixing.}}"
    fault: To fix
    advice: Worth knowing
    fine: In order
    where: Words in capitals are settings. They stand in the file .env on the server, and take effect when it is started again.
  letters:
    heading: Letters
    sent: "Sent in the last 24 hours: {sent, number}. No daily allowance is set."
    of-limit: "Sent in the last 24 hours: {sent, number} of the {limit, number} allowed."
    failing: "{count, plural, =0 {No letter is failing.} one {One letter has not gone.} other {# letters have not gone.}}"
    attempts: "Attempts: {count}."
    next: The next is on {when}.
    given-up: It will not be tried again by itself.
    cause: "The cause: {text}"
    retry: Try it again
    retry-all: Try them all again
  state:
    waiting: waits for approval
    blocked: blocked
    keeper: keeper
    guest: invited by address
    unconfirmed: address not confirmed
    member: member
  members:
    search: Name or address
    show: Show
    only:
      all: Everyone
      waiting: Waiting for approval
      unconfirmed: Not confirmed
      blocked: Blocked
      keepers: Keepers
    find: Find
    none: There is nobody of that kind.
    open: Open
    tick-all: Tick all on this page
    approve: Approve those ticked
    remove: Remove those ticked as spammers…
  member:
    public-page: The member's public page
    mail-refused: "The last letter to this address was refused: {text}"
    new-name: A new name. The member is told by letter.
    about-block: A blocked member cannot sign in or move, and gets no letters. Their clocks run on, and what they posted stays.
    about-remove: A spammer can be removed with all that they posted. You first see what will go.
    about-reset: The link goes to the member's own address. You do not see it.
    do:
      approve: Approve
      block: Block
      unblock: Unblock
      remove: Remove as a spammer…
      rename: Rename
      reset: Send a link for a new password
      kvabs: Save the kvabs
    count:
      comments: Comments
      remarks: Messages at the table
      imports: Imports
      studies: Studies
      tournaments: Tournaments announced
      invitations: Invitations
      runningGames: Games in play
      finishedGames: Finished games
  removal:
    title: "{count, plural, one {Remove this member?} other {Remove these # members?}}"
    warning: "Nothing has been done yet. A removal cannot be undone: the name and all that is listed below will go, and the address cannot sign up again."
    button: Remove for good
    nothing: Has posted nothing, and has no games.
    comments: "Comments to be erased: {count}."
    remarks: "Messages at the table to be erased: {count}."
    imports: "Imported games to be erased, with others' comments on them: {count}."
    studies: "Studies to be erased: {count}."
    tournaments: "Tournaments announced: {count}. They lose their names, texts and kvabs, and those not yet started are called off."
    invitations: "Invitations to be called off: {count}."
    runningGames: "Games in play: {count}. A friendly game for two is annulled, and any other is resigned."
    finishedGames: "Finished games: {count}. They stay, under the name “Former player” and without forum links."
  report:
    link: "{kind, select, name {Report this name} other {Report}}"
    title: Report {kind, select, name {a name} comment {a comment} other {a message}}
    about: The club's keepers will see this text, your name and your note. Its author is not told.
    send: Send the report
    sent: Thank you. The keepers will look at it.
    back: Go back
  reports:
    none: No report waits.
    what: "{kind, select, name {The name of {name}} comment {A comment by {name} on {game}} other {A message by {name} at the table of {game}}}"
    by: Reported by {name} on {when}.
    author: "{kind, select, name {Rename or remove…} other {Block or remove its author…}}"
    remove: Erase this text
    dismiss: Dismiss the report
  announcement:
    title: Announcement
    about: It stands at the top of every page. With one text, everyone reads that one. To take it down, clear both and save.
  settings:
    sign-up: New members
    mode:
      open: Open to anyone
      approval: By a keeper's approval
      closed: Closed
    about-kvabs: A new tournament starts with this scale, and its organiser may change it. The kvabs that a player earned before are entered on their page under “Members”.
  letter:
    announcement: An announcement from the club
    renamed:
      title: Your name in the club has changed
      text: A keeper has changed your name from “{old}” to “{name}”. Sign in by the new name or by your address; your password is the same.
    waiting:
      title: Something waits at the keeper's desk
      text: "{applicants, plural, =0 {} other {Sign-ups to approve: #. }}{reports, plural, =0 {} other {Reports: #.}}"
    approved: A keeper has approved your sign-up, and you can now sign in.
  log:
    none: The log is empty.
    shell: a command on the server
    act:
      keeper-added: "{name} was made a keeper."
      keeper-removed: "{name} is no longer a keeper."
      approved: The sign-up of {name} was approved.
      blocked: "{name} was blocked."
      unblocked: "{name} was unblocked."
      renamed: "{name} was renamed “{text}”."
      reset: "{name} was sent a link for a new password."
      kvabs: The earlier kvabs of {name} were set to {text}.
      removed: "{name} was removed with all that they posted."
      comment-removed: A comment by {name} on {text} was erased.
      remark-removed: A message by {name} at the table of {text} was erased.
      import-removed: The import {text} by {name} was erased.
      import-changed: The forum thread of the import {text} by {name} was changed.
      study-removed: Study {text} by {name} was erased.
      report-dismissed: A report about {name} was dismissed.
      tournament: An act was made in tournament {text}. It stands in that tournament's record.
      retry: "Failing letters were tried again: {text}."
      ratings: The ratings were rebuilt.
      forum-added: The forum “{text}” was allowed to sign its members in here.
      forum-removed: The forum “{text}” can no longer sign its members in here.
      signUp: Sign-up is now {text, select, open {open} approval {by approval} other {closed}}.
      invitesByAddress: Inviting by address is now {text, select, true {allowed} other {closed while sign-up is not open}}.
      kvabScale: The scale of kvabs was changed.
      titles: The titles were changed.
      announcement: "An announcement was put up: {text}"
      announcement-removed: The announcement was taken down.
      announcement-mailed: The announcement was sent by letter.
page:
  field:
    note: What is wrong with it, if you wish to say
    earlierKvabs: Kvabs earned before the club kept count
    ru: In Russian
    en: In English
    byLetter: Also send it by letter to all who take letters
    signUp: Sign-up
    invitesByAddress: While sign-up is not open, members may still invite a friend by address
    titles: Titles
    titles-hint: "A line each: the kvabs needed, the Russian name, a slash and the English one."
error:
  not-a-keeper: Only a keeper of the club can do this.
  no-such-member: There is no such member. They may have been removed.
  member-is-keeper: "{name} is a keeper, and can be blocked or removed only by a command on the server."
  member-is-blocked: "{name} is blocked, and gets no letters."
  tick-members: Tick from 1 to {count} members first.
  nothing-to-report: There is nothing to report here. It may have been erased.
  too-many-reports: A member can send at most {count} reports a day.
  rename-instead: A name cannot be erased. Rename the member, or remove them.
  bad-title: The line “{text}” must start with a number of kvabs, as in “40 Мастер / Master”.
