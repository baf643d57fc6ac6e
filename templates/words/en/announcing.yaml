# Announcing a tournament by letter.
reply:
  announce:
    title: How to announce a tournament
    refused: The tournament is not announced
    form: Begin a new paragraph with “announce tournament”. Then give its name in quotation marks, its first day and any terms, with commas between or one to a line. The paragraph must have no other words.
    example: "For example: announce tournament “Club Cup”, starts {date}, knock-out, 3 days a move"
    terms-title: The terms that you can give
    terms: |-
      The first day: “starts 1 March” or “in 2 weeks”, within a year.
      The game: “Aktsioner”, “Broker”, “Business” or “Breaking Black”.
      For Aktsioner: the format “3x5”, “4x6” or “5x7”, “calm”, “no compensation in the last round”. For Business: “Sackson's payouts”. For Breaking Black: “20 rounds”.
      The system: “round robin”, “knock-out” or “teams”.
      The clock: “3 days a move”, “10 days plus 1 day a move” or “no clock”.
      A match: “2 sets” or, which is the same, “4 games”; 4 sets at most.
      The order: “games one after another”, “all rounds at once”.
      Who may play: “by invitation”, “engines allowed”.
      Whom to ask: “invite Anna, Boris” or “team Bulls: Anna, Boris”. Write names as the club has them, and a semicolon before any further terms.
      Points: “win 3”, “draw 1”, “team win 3”, “team draw 1”, from 0 to 100 in halves; “difference up to 100000”; “capital does not decide”.
      The discussion: “forum” and the address of its thread.
    defaults: "With no terms it is a round robin of Aktsioner 4 × 6, open to all: three sets a match, 7 days a move, and no engines."
  announced:
    title: Tournament {number} is announced
    text: You are the organiser of “{name}”.
    invited: Invitations have gone to {names}.
    entered: You are entered as a player.
    enter: "You are not entered yourself. To play, reply “enter {number}”{kind, select, teams { and the name of your team} other {}}."
    cancel: If a term is wrong, reply “cancel tournament {number}” and announce it again.
  called-off:
    title: You have called off tournament {number}
    text: We will tell those who entered.

error:
  unknown-term: We could not understand “{text}”. The name goes in quotation marks, and terms are written as shown below.
  term-out-of-range: "This is not allowed: {text}. A tournament's name takes up to 80 characters, a player's up to 40, and a move at most a year; the other limits are below."
  terms-differ: "Two terms contradict each other: {one} and {other}. Keep one of them."
  no-tournament-name: The tournament has no name. Write it in quotation marks.
  no-start: The first day is missing.
  too-many-invitees: More players are invited than a tournament can hold.
