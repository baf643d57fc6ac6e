/** Routes and jobs at their limits: how long each takes, and holds the main thread. docs/figures.md has the method. */
import { parseArgs } from 'node:util'
import { openClub } from '../support/club.js'
import { longGames, muddledMoves } from './games.js'
import { largeImports, longStudy, manyVariations } from './library.js'
import { benchFor } from './measure.js'
import { busyPlayer, crowdedWorkers, largeTournaments } from './tournaments.js'

const { values } = parseArgs({ options: { only: { type: 'string' } } })
const PARTS = {
  manyVariations,
  longStudy,
  largeImports,
  longGames,
  muddledMoves,
  crowdedWorkers,
  largeTournaments,
  busyPlayer,
}

const club = await openClub(64)
await club.db.account.updateMany({ data: { notices: 'none' } })
const bench = benchFor(club)
for (const [name, part] of Object.entries(PARTS)) {
  if (values.only?.split(',').includes(name) ?? true) await part(bench)
}
await club.server.stop()
process.exit()
