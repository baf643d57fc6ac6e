/** How often a bot beats a table of simple players in each game, and what a move costs it. */

import { parseArgs } from 'node:util'
import { type Bot, LEVELS, type Level } from '../src/analysis/bots/bot.js'
import { findBot } from '../src/analysis/bots/catalogue.js'
import { randomFrom } from '../src/analysis/random.js'
import { RULESET_IDS, rulesetOf } from '../src/rules/catalogue.js'
import { chanceFor } from '../src/rules/chance.js'
import { act, awaitedSeats, startGame } from '../src/rules/game.js'
import type { Ruleset } from '../src/rules/ruleset.js'
import type { Seat } from '../src/rules/seat.js'
import { type SeenGame, seenBy } from '../src/rules/seen-game.js'
import { unwrap } from '../src/support/outcome.js'
import { SIMPLE_PLAYERS } from './support/simple-players.js'
import { errorOf, meanOf, sumOf } from './support/statistics.js'

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: RULESET_IDS.join() },
    seats: { type: 'string', default: '2,4' },
    against: { type: 'string', default: 'random,greedy' },
    player: { type: 'string', default: '3' },
    games: { type: 'string', default: '24' },
    seed: { type: 'string', default: 'bench' },
  },
})

type Player = (seen: SeenGame, seat: Seat, seed: number) => unknown

function levelNamed(name: string): Level {
  const level = LEVELS.find((each) => String(each) === name)
  if (!level) throw new Error(`"${name}" is not random, greedy or a level from 1 to 3`)
  return level
}

function playerNamed(name: string, rules: Ruleset, bot: Bot): Player {
  const simple = SIMPLE_PLAYERS[rules.id]
  if (simple && (name === 'random' || name === 'greedy')) {
    return ({ view }, seat, seed) => simple[name](view, seat, randomFrom(seed))
  }
  const level = levelNamed(name)
  return (seen, _, seed) => bot.choose(seen, level, seed)
}

/** Adds the CPU time of each move to `seconds`. */
function timed(player: Player, seconds: number[]): Player {
  return (...turn) => {
    const start = process.cpuUsage()
    const move = player(...turn)
    const { user, system } = process.cpuUsage(start)
    seconds.push((user + system) / 1e6)
    return move
  }
}

/** The bot's share of the win. It takes each seat in turn. */
function playGame(
  rules: Ruleset,
  seatCount: number,
  index: number,
  bot: Player,
  other: Player,
): number {
  const options = rules.schemas.options.parse({})
  const chance = chanceFor('cards', { seed: `${values.seed} ${index}`, nonces: [] })
  const random = randomFrom(Number.parseInt(chance.key.slice(0, 8), 16))
  const botSeat = (index % seatCount) + 1
  const deal = rules.deal(options, seatCount, chance)
  let game = startGame(rules, { options, seatCount, deal })
  for (let [seat] = awaitedSeats(game); seat; [seat] = awaitedSeats(game)) {
    const player = seat === botSeat ? bot : other
    const move = player(seenBy(game, seat), seat, random() * 2 ** 32)
    game = unwrap(act(game, { kind: 'move', seat, move }))
  }
  const winners = game.result?.winners ?? []
  return winners.includes(botSeat) ? 1 / winners.length : 0
}

const titleOf = (name: string): string => (/^\d/.test(name) ? `Bot ${name}` : name)

function measure(rules: Ruleset, seatCount: number, against: string): string {
  const bot = findBot(rules.id)
  if (!bot) return 'no bot plays this'
  const seconds: number[] = []
  const own = timed(playerNamed(values.player, rules, bot), seconds)
  const other = playerNamed(against, rules, bot)
  const points = Array.from({ length: Number(values.games) }, (_, index) =>
    playGame(rules, seatCount, index, own, other),
  )
  const percent = (share: number): string => `${Math.round(100 * share)}%`
  const share = `${percent(meanOf(points))} ± ${percent(errorOf(points))}`
  const won = `won ${sumOf(points).toFixed(1)} of ${points.length} (${share})`
  const time = `${meanOf(seconds).toFixed(2)} s a move, at most ${Math.max(...seconds).toFixed(2)}`
  return `${won}, ${time}`
}

for (const rules of values.game.split(',').map((name) => rulesetOf(name))) {
  for (const seatCount of values.seats.split(',').map(Number)) {
    for (const against of values.against.split(',')) {
      const table = `${rules.id} for ${seatCount}, ${titleOf(values.player)} against ${titleOf(against)}`
      console.log(`${table}: ${measure(rules, seatCount, against)}`)
    }
  }
}
