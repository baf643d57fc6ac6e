# What the OpenAPI document says of each operation besides its schemas: its id, the codes of its
# errors and an example of its body. Generated clients call an operation by its id, so never change one.
# The errors that follow from a token, a body or the rate limit are added to these.

groups:
  own-game: game-not-found not-a-player
  running-game: game-not-found not-a-player not-started game-over not-your-turn
  finished-game: game-not-found game-running
  move: >-
    bad-notation card-not-in-hand bad-choice not-enough-cash not-enough-shares shares-locked
    no-trading-in-last-round holding-limit bank-short repurchase-barred no-buying-on-last-card
    bad-bid bad-lots bad-set bad-drop not-enough-goods not-enough-factories not-for-sale
    no-such-corporation not-running out-of-order one-deal-a-turn bad-founding bad-round no-standing-order
  protocol: $move bad-protocol bad-header bad-deal bad-deck not-your-turn game-over no-takeback
  excerpt: game-not-found out-of-range reversed-range
  invitation: >-
    unknown-player player-gone bad-address address-unconfirmed address-barred invitations-closed
    player-twice bad-player-count bot-cannot-play confirm-first too-many-invitations
  own-study: study-not-found not-yours
  own-chapter: $own-study game-not-found
  chapter: $protocol $finished-game no-such-turn no-position no-moves long-comments import-running too-many-chapters
  comment: $finished-game $move game-over no-such-turn bad-comment long-variation confirm-to-publish
  search: unknown-player outcome-of-whom round-of-what no-words bad-cursor
  act: tournament-not-found not-the-organiser too-many-acts idempotency-key-reused
  entrants: unknown-player player-twice no-team tournament-full too-many-invitations
  announcement: >-
    $entrants bad-start bad-player-count terms-do-not-fit confirm-first confirm-to-publish
    too-many-tournaments idempotency-key-reused
  ruling: $act not-running not-of-this-tournament not-an-entrant not-in-that-game void-game too-late-to-rule

operations:
  POST /accounts:
    id: signUp
    errors: name-taken email-taken email-invited sign-up-closed address-barred too-many-letters
    example: { name: anna, email: anna@mail.example, password: correct horse, language: ru }
  POST /accounts/confirm:
    id: confirmAddress
    errors: bad-link email-taken
    example: { token: from-the-letter }
  POST /accounts/join:
    id: joinAsGuest
    errors: bad-link name-taken already-named $own-game game-over
    example: { token: from-the-letter, name: vera, password: correct horse }
  POST /sessions:
    id: signIn
    errors: bad-credentials blocked awaiting-approval
    example: { login: anna, password: correct horse }
  POST /accounts/reset: { id: askForPasswordReset, example: { login: anna } }
  POST /accounts/reset/confirm:
    id: resetPassword
    errors: bad-link
    example: { token: from-the-letter, password: battery staple }

  GET /me: { id: getMe }
  PATCH /me: { id: changeMySettings, example: { timeZone: Europe/Moscow, notices: digest } }
  DELETE /me: { id: deleteMe, errors: wrong-password, example: { currentPassword: correct horse } }
  POST /me/password:
    id: changePassword
    errors: wrong-password
    example: { currentPassword: correct horse, password: battery staple }
  POST /me/email:
    id: changeAddress
    errors: wrong-password email-taken address-barred too-many-letters
    example: { currentPassword: correct horse, email: anna@new.example }
  POST /me/addresses:
    id: addAddress
    errors: wrong-password email-taken already-confirmed too-many-addresses too-many-letters
    example: { currentPassword: correct horse, email: anna@work.example }
  DELETE /me/addresses: { id: removeAddress }
  GET /me/leave: { id: getLeave }
  POST /me/leave: { id: takeLeave, errors: not-enough-leave leave-too-late, example: { days: 7 } }
  DELETE /me/leave: { id: endLeave }
  POST /me/confirmation: { id: resendConfirmation, errors: already-confirmed too-many-letters }
  GET /me/tokens: { id: listTokens }
  POST /me/tokens:
    id: createToken
    errors: wrong-password token-exists too-many-tokens
    example: { name: my script, currentPassword: correct horse }
  DELETE /me/tokens/:id: { id: revokeToken }
  GET /me/games.zip: { id: getMyGamesZip }

  GET /rulesets: { id: listRulesets }
  POST /games:
    id: createGame
    errors: $invitation open-and-private idempotency-key-reused confirm-to-publish
    example: { game: aktsioner, opponents: [boris] }
  GET /games: { id: listGames, errors: bad-cursor }
  GET /me/games: { id: listMyGames, errors: bad-cursor }
  GET /games/:id: { id: getGame, errors: game-not-found }
  POST /games/:id/accept:
    id: acceptInvitation
    errors: $own-game game-over
    example: { nonce: any words of mine }
  POST /games/:id/decline: { id: declineInvitation, errors: $own-game already-started game-over }
  POST /games/:id/withdraw:
    id: withdrawInvitation
    errors: $own-game not-your-invitation already-started game-over
  POST /games/:id/moves:
    id: makeMove
    errors: $running-game stale-turn held-past-deadline $move
    example: { turn: 1, move: 3b / -40y +50b / 2b 2y 1g }
  POST /games/:id/moves/preview:
    id: previewMove
    errors: $running-game stale-turn $move
    example: { turn: 1, move: 3b / -40y +50b / 2b 2y 1g }
  DELETE /games/:id/moves/held:
    { id: undoHeldMove, errors: $running-game nothing-held held-past-deadline }
  PUT /games/:id/conditions:
    id: setConditions
    errors: $running-game your-turn no-conditions too-many-conditions $move
    example: { lines: [{ if: -40y +50b, play: "*g / +60g -30b / *y" }] }
  POST /games/:id/resume: { id: withdrawStandingPass, errors: $running-game no-standing-order }
  POST /games/:id/resign: { id: resign, errors: $running-game }
  GET /games/:id/events: { id: followGame, errors: game-not-found too-many-streams streams-full }
  GET /me/events: { id: followMyGames, errors: too-many-streams streams-full }
  GET /games/:id/feed: { id: getFeed, errors: game-not-found }

  POST /games/:id/draw: { id: offerDraw, errors: $running-game too-many-offers tournament-game }
  DELETE /games/:id/draw: { id: refuseDraw, errors: $running-game }
  POST /games/:id/cancel:
    { id: offerToCancel, errors: $running-game too-many-offers tournament-game }
  DELETE /games/:id/cancel: { id: refuseToCancel, errors: $running-game }
  POST /games/:id/takeback:
    id: offerTakeback
    errors: $running-game too-many-offers no-takeback stale-turn tournament-game
    example: { turn: 4 }
  DELETE /games/:id/takeback: { id: refuseTakeback, errors: $running-game }
  POST /games/:id/time:
    id: giveTime
    errors: $running-game no-clock bad-gift not-an-opponent too-many-gifts
    example: { add: P2D }
  PUT /games/:id/notes:
    { id: saveNotes, errors: $own-game long-notes, example: { text: Boris holds x2r. } }
  GET /games/:id/talk: { id: getTalk, errors: $own-game }
  POST /games/:id/talk:
    id: addRemark
    errors: $own-game bad-remark player-gone too-many-remarks
    example: { text: Good luck! }

  GET /games/:id/protocol.pdf: { id: getProtocolPdf, errors: $excerpt }
  GET /games/:id/protocol.txt: { id: getProtocolText, errors: $excerpt }
  GET /games/:id/protocol.json: { id: getProtocolJson, errors: $excerpt }
  GET /games/:id/protocol.png: { id: getProtocolPng, errors: $excerpt }
  GET /games/:id/protocol.svg: { id: getProtocolSvg, errors: $excerpt }
  GET /games/:id/protocol.md: { id: getProtocolMarkdown, errors: $excerpt }
  GET /games/:id/protocol.bbcode: { id: getProtocolBbcode, errors: $excerpt }

  GET /games/:id/comments: { id: listComments, errors: $finished-game }
  POST /games/:id/comments:
    id: addComment
    errors: $comment no-such-comment too-many-comments
    example: { turn: 1, text: Better to wait., variation: [3b / -40y +50b / 3b] }
  PATCH /games/:id/comments/:comment:
    id: editComment
    errors: $comment not-found not-yours
    example: { text: Better to wait. }
  DELETE /games/:id/comments/:comment: { id: deleteComment, errors: $finished-game not-yours }
  GET /games/:id/analysis:
    { id: getAnalysis, errors: $finished-game no-engine twin-running not-found }
  POST /games/:id/analysis:
    id: askForAnalysis
    errors: $finished-game no-engine twin-running too-many-analyses
  POST /games/:id/advice:
    id: askForAdvice
    errors: $finished-game no-engine twin-running no-such-turn game-over $move
    example: { turn: 5 }
  PUT /games/:id/forum:
    id: setForumThread
    errors: $own-game not-yours tournament-thread confirm-to-publish
    example: { url: "https://forum.example/showthread.php?tid=12" }

  GET /studies: { id: listStudies, errors: bad-cursor }
  POST /studies:
    id: createStudy
    errors: $chapter
    example: { title: Zeroing, chapter: { from: { game: 1-A, after: 6 } } }
  GET /studies/:id: { id: getStudy, errors: study-not-found }
  PATCH /studies/:id:
    { id: changeStudy, errors: $own-study confirm-to-publish, example: { isPublished: true } }
  DELETE /studies/:id: { id: deleteStudy, errors: $own-study }
  POST /studies/:id/chapters:
    id: addChapter
    errors: $own-study $chapter
    example: { title: The last round, from: { game: 1-A, after: 18 } }
  PATCH /studies/:id/chapters/:number:
    { id: changeChapter, errors: $own-chapter, example: { isProblem: true } }
  DELETE /studies/:id/chapters/:number: { id: deleteChapter, errors: $own-chapter }
  PUT /studies/:id/chapters/:number/moves:
    id: setChapterMoves
    errors: $own-chapter no-such-turn long-variation moves-do-not-fit game-over $move
    example: { turn: 1, moves: [3b / -40y +50b / 2b 2y 1g] }
  POST /games/:id/play-out:
    id: playOut
    errors: $finished-game no-such-turn no-position twin-running no-such-seat too-few-bots bot-cannot-play
    example: { after: 6, level: 2 }

  POST /imports:
    id: importGames
    errors: >-
      $protocol no-protocol no-moves long-comments import-running confirm-to-publish too-many-imports
      too-many-uploads
    example: { text: "Game: aktsioner\nSeat 1: Anna\nSeat 2: Boris\n1.1 3b / -40y +50b / 2b 2y 1g" }
  GET /imports: { id: listImports, errors: bad-cursor }
  GET /uploads/:id: { id: getUpload, errors: not-found }
  DELETE /imports/:id: { id: deleteImport, errors: game-not-found not-yours }
  GET /archive: { id: searchArchive, errors: $search }
  GET /archive.txt: { id: getArchiveText, errors: $search too-many-found }
  GET /explorer: { id: exploreOpening, errors: $move }
  GET /explorer/cards: { id: exploreCards }
  GET /puzzles/next: { id: getNextPuzzle, errors: puzzle-not-found }
  GET /puzzles/:id: { id: getPuzzle, errors: puzzle-not-found }
  POST /puzzles/:id/answer:
    id: answerPuzzle
    errors: puzzle-not-found $move
    example: { move: 3b / -40y +50b / 2b 2y 1g }

  GET /sets/:id: { id: getSet, errors: game-not-found }
  POST /games/:id/rematch:
    { id: proposeRematch, errors: $own-game not-started game-running $invitation }
  GET /games/:id/rating: { id: getRatingChanges, errors: game-not-found }
  GET /ratings/:game: { id: getLeaderboard, errors: bad-cursor }
  GET /kvabs: { id: getKvabs }
  GET /players/:name: { id: getPlayer, errors: unknown-player }
  GET /announcement: { id: getAnnouncement }
  POST /reports:
    id: report
    errors: nothing-to-report unknown-player no-such-member $finished-game confirm-to-publish too-many-reports
    example: { kind: comment, id: 12, note: An advertisement }
  GET /sets/:id/protocol.pdf: { id: getSetPdf, errors: game-not-found }
  GET /sets/:id/protocol.bbcode: { id: getSetBbcode, errors: game-not-found not-found }
  GET /tournaments/:id/table.pdf: { id: getCrossTablePdf, errors: tournament-not-found }
  GET /tournaments/:id/table.bbcode:
    { id: getCrossTableBbcode, errors: tournament-not-found not-found }
  GET /tournaments/:id/table.csv: { id: getCrossTableCsv, errors: tournament-not-found }
  GET /tournaments/:id/rounds/:round/post.pdf:
    { id: getRoundPdf, errors: tournament-not-found no-such-round }
  GET /tournaments/:id/rounds/:round/post.bbcode:
    id: getRoundBbcode
    errors: tournament-not-found no-such-round not-found
  GET /tournaments/:id/rounds/:round/post.csv:
    { id: getRoundCsv, errors: tournament-not-found no-such-round }
  GET /tournaments/:id/calendar.ics: { id: getCalendar, errors: tournament-not-found }
  GET /kvabs/table.pdf: { id: getKvabsPdf }
  GET /kvabs/table.bbcode: { id: getKvabsBbcode, errors: not-found }
  GET /kvabs/table.csv: { id: getKvabsCsv }
  GET /studies/:id/study.pdf: { id: getStudyPdf, errors: study-not-found }
  GET /studies/:id/study.bbcode: { id: getStudyBbcode, errors: study-not-found not-found }
  GET /studies/:id/study.txt: { id: getStudyText, errors: study-not-found }

  POST /tournaments:
    id: announceTournament
    errors: $announcement
    example: { name: Spring cup, game: aktsioner, startsAt: "2027-03-01", roundDays: 6 }
  GET /tournaments: { id: listTournaments, errors: bad-cursor }
  POST /tournaments/:id/copy:
    id: copyTournament
    errors: tournament-not-found $announcement
    example: { name: Autumn cup, startsAt: "2027-09-01" }
  GET /tournaments/:id: { id: getTournament, errors: tournament-not-found }
  POST /tournaments/:id/invite:
    id: inviteEntrants
    errors: tournament-not-found not-the-organiser $entrants entry-closed has-withdrawn
    example: { invite: [{ name: boris }] }
  GET /tournaments/:id/rounds/:round/unfinished:
    id: listUnfinishedGames
    errors: tournament-not-found not-the-organiser no-such-round
  POST /tournaments/:id/enter:
    id: enterTournament
    errors: $act entry-closed not-invited no-team tournament-full has-withdrawn confirm-to-publish
    example: { team: Perm }
  POST /tournaments/:id/withdraw:
    id: withdrawFromTournament
    errors: $act not-an-entrant not-running
    example: { player: boris, reason: At his own request }
  POST /tournaments/:id/start:
    id: startTournament
    errors: $act entry-closed too-few-entrants
    example: { reason: All have entered }
  POST /tournaments/:id/cancel:
    { id: cancelTournament, errors: $act entry-closed, example: { reason: Too few players } }
  POST /tournaments/:id/extend:
    id: extendMove
    errors: $act not-running not-of-this-tournament bad-gift no-clock game-ended
    example: { game: 1-A, add: P2D, reason: Illness }
  POST /tournaments/:id/extend-round:
    id: extendRound
    errors: $act not-running no-such-round round-over
    example: { round: 1, days: 2, reason: Holidays }
  POST /tournaments/:id/rule:
    id: ruleOnGame
    errors: $ruling
    example: { game: 1-A, winner: anna, reason: Boris has not moved for a week }
  POST /tournaments/:id/rule-unfinished:
    id: ruleOnUnfinishedGames
    errors: $ruling ended-meanwhile
    example: { rulings: [{ game: 1-A, winner: anna }, { game: 1-B, winner: null }] }
  POST /tournaments/:id/retract:
    id: retractRuling
    errors: $act not-running no-such-ruling too-late-to-rule too-many-replays
    example: { act: 7, reason: The wrong game }
  POST /tournaments/:id/appoint:
    { id: appointArbiter, errors: $act unknown-player, example: { arbiter: vera } }
  POST /tournaments/:id/amend:
    id: amendTournament
    errors: $act scale-fixed
    example: { regulations: No play on Sundays. }

  GET /keeper: { id: getDesk }
  GET /keeper/health: { id: getHealth }
  POST /keeper/letters/retry: { id: retryLetters, example: {} }
  GET /keeper/settings: { id: getClubSettings }
  PATCH /keeper/settings: { id: changeClubSettings, example: { signUp: approval } }
  PUT /keeper/announcement:
    id: setAnnouncement
    example: { ru: В субботу сервер выключен., en: The server is off on Saturday. }
  GET /keeper/log: { id: getKeepersLog, errors: bad-cursor }
  GET /keeper/members: { id: findMembers, errors: bad-cursor }
  GET /keeper/members/:id: { id: getMember, errors: no-such-member }
  PATCH /keeper/members/:id:
    id: changeMember
    errors: no-such-member name-taken member-is-keeper
    example: { blocked: true }
  DELETE /keeper/members/:id: { id: removeMember, errors: no-such-member member-is-keeper }
  POST /keeper/members/:id/approve: { id: approveMember, errors: no-such-member }
  POST /keeper/members/:id/reset:
    id: sendPasswordLink
    errors: no-such-member member-is-blocked too-many-letters
  GET /keeper/reports: { id: listReports, errors: bad-cursor }
  POST /keeper/reports/:id/settle:
    { id: settleReport, errors: rename-instead, example: { settlement: dismiss } }

# A move of each game, as an object.
moves:
  aktsioner:
    {
      before: { blue: 2, red: -1, yellow: -1 },
      card: -40y,
      choose: [blue],
      after: { blue: -1, yellow: 2 },
    }
  broker: { before: { blue: 2 }, card: -40y, choose: [blue] }
  business: { bid: 35, lots: [3, 1, 2] }
  breaking-black: { actions: [{ do: found, count: 7 }] }
