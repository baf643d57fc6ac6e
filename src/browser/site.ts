/** The script of every page. Every page also works without it. */

import { followChanges } from './live/follow.js'
import { reportPresence } from './live/presence.js'
import { repeatUnseenNews } from './live/unseen-news.js'
import { watchMoveForm } from './move/controls.js'
import { watchFolds } from './page/blend.js'
import { watchConnection } from './page/connection.js'
import { keepDrafts } from './page/drafts.js'
import { catchUpWhenBackOnline } from './page/update.js'
import { copyOnRequest } from './widgets/copying.js'
import { numberLines } from './widgets/line-numbers.js'
import { markWideTables } from './widgets/score-tables.js'
import { chooseOwnTimeZone } from './widgets/time-zone.js'
import { showTournamentFinish } from './widgets/tournament-finish.js'
import { stepWithoutReload } from './widgets/turn-steps.js'

watchFolds()
keepDrafts()
watchMoveForm()
stepWithoutReload()
copyOnRequest()
markWideTables()
numberLines()
chooseOwnTimeZone()
showTournamentFinish()
followChanges()
repeatUnseenNews()
reportPresence()
catchUpWhenBackOnline()
watchConnection()
