/** Puzzles from analysed public games, and where those are too few, from the engine's own. */
import { createHash } from 'node:crypto'
import { FULL_EFFORT } from '../../analysis/engine.js'
import { findAnswer, seenByMover } from '../../analysis/puzzle.js'
import type { Handlers } from '../../db/jobs.js'
import { makeKindDue } from '../../db/queue.js'
import {
  bareProtocol,
  positionOf,
  unnamedSeats,
  withOwnHandAlone,
} from '../../protocol/position.js'
import { writeProtocol } from '../../protocol/text/write.js'
import { DEFAULT_RULESET, rulesetOf } from '../../rules/catalogue.js'
import { chanceFor } from '../../rules/chance.js'
import { act, awaitedSeats, type Game, startGame } from '../../rules/game.js'
import { unwrap } from '../../support/outcome.js'
import { wordsIn } from '../../support/words.js'
import type { Services } from '../services.js'
import { analysisOf, engineOf } from '../study/analyses.js'
import { findRecord, gameAfter } from '../study/records.js'

/** The engine stops after so many, so that an analysis never waits long behind it. */
const MADE_AT_ONCE = 3

/** Says whether the position made a new puzzle. It needs the mover's whole hand. */
async function tryPosition(services: Services, now: Game, game: string | null): Promise<boolean> {
  const [seat] = awaitedSeats(now)
  const whole = positionOf(now)
  if (!seat || !whole) return false
  const position = withOwnHandAlone(whole, seat)
  const protocol = bareProtocol(position, unnamedSeats(now.setup.seatCount, wordsIn('en')))
  if (!engineOf(protocol)?.canChoose(seenByMover(position).view)) return false
  const answer = await findAnswer(services.enginePool.callsFor(now.rules.id), position)
  if (!answer) return false
  const text = writeProtocol(protocol)
  const hash = createHash('sha256').update(text).digest('hex')
  const data = { text, hash, game, turn: now.turn, answer }
  const { count } = await services.db.puzzle.createMany({ data, skipDuplicates: true })
  await makeKindDue(services, 'puzzle-letter')
  return count > 0
}

async function collectFrom(services: Services, id: string): Promise<void> {
  const record = await findRecord(services, id, null)
  const analysis = record && (await analysisOf(services, record))
  if (!record || analysis?.status !== 'done') return
  const turns = analysis.review.turns.filter(({ mark, isOnlyGood }) => mark || isOnlyGood)
  for (const { turn } of turns) await tryPosition(services, gameAfter(record, turn - 1), record.id)
  // An import may have been removed meanwhile.
  if (!(await findRecord(services, id, null)))
    await services.db.puzzle.deleteMany({ where: { game: record.id } })
}

/** Gives how many puzzles the game made, and stops once it has the `wanted` number. */
async function playForPuzzles(services: Services, seed: string, wanted: number): Promise<number> {
  const rules = rulesetOf(DEFAULT_RULESET)
  const options = rules.schemas.options.parse({})
  const deal = rules.deal(options, 2, chanceFor('cards', { seed, nonces: [] }))
  const calls = services.enginePool.callsFor(rules.id)
  let game = startGame(rules, { options, seatCount: 2, deal })
  let made = 0
  for (let [seat] = awaitedSeats(game); seat && made < wanted; [seat] = awaitedSeats(game)) {
    if (await tryPosition(services, game, null)) made++
    const move = await calls.choose(seenByMover(game), FULL_EFFORT)
    game = unwrap(act(game, { kind: 'move', seat, move }))
  }
  return made
}

export const puzzleMakingHandlers = (
  services: Services,
): Handlers<'puzzles-to-collect' | 'puzzles-wanted'> => ({
  async 'puzzles-to-collect'({ payload }) {
    await collectFrom(services, payload.game)
    return 'done'
  },
  async 'puzzles-wanted'({ payload }) {
    for (let game = 0, made = 0; made === 0; game++) {
      made = await playForPuzzles(services, `puzzles ${payload.round} ${game}`, MADE_AT_ONCE)
    }
    return 'done'
  },
})
