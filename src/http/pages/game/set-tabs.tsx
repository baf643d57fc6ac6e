/** A game's place in its set: the score, all its games in one strip, and any ruling on this one. */

import type { JSX } from 'preact'
import { pointsIn } from '../../../club/matches/outcome.js'
import type { SetReport } from '../../../club/matches/set-report.js'
import { asCounted } from '../../../club/matches/set-report.js'
import { describeDecisions, describeScore } from '../../../club/matches/set-scores.js'
import { needsReader } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { LETTERS } from '../../../play/setup/sets.js'

import type { Words } from '../../../support/words.js'
import { gamePath } from '../site/paths.js'
import { localTime, useVisit, useWords } from '../site/visit.js'

interface GameState {
  readonly look: 'yours' | 'running' | 'won' | 'lost' | 'over' | 'later'
  readonly text: string
}

/** Two players get a score, in the order of the set's own. More get the winner's name. */
function resultOf(set: SetReport, game: GameHeading, words: Words): GameState {
  const pointsOf = (accountId: number): number => pointsIn(asCounted(game), accountId)
  const { players } = set.games[0]
  const winner = players.find(({ accountId }) => pointsOf(accountId) === 1)
  const own = game.reader && pointsOf(game.reader.accountId)
  const ownLook = own === 0 ? 'lost' : 'over'
  if (!winner) return { look: ownLook, text: words.say('page.strip.drawn') }
  const score = players.map(({ accountId }) => pointsOf(accountId)).join(':')
  const text = players.length === 2 ? score : words.name(winner.name)
  return { look: own === 1 ? 'won' : ownLook, text }
}

function stateOf(set: SetReport, game: GameHeading, words: Words): GameState {
  const say = words.under('page.strip')
  if (game.ruling === 'void') return { look: 'over', text: say('cancelled') }
  if (game.result || game.ruling) return resultOf(set, game, words)
  if (game.endedAt) return { look: 'over', text: say('cancelled') }
  if (needsReader(game)) return { look: 'yours', text: say('yours') }
  return { look: 'running', text: say('running') }
}

interface SetProps {
  readonly set: SetReport
  readonly game: GameHeading
}

function Strip({ set, game: open }: SetProps): JSX.Element {
  const words = useWords()
  const begun = new Map(set.games.map((game) => [game.id.slice(-1), game]))
  // A game that is played again has a letter beyond those that were planned.
  const letters = [...LETTERS].filter(
    (name, index) => begun.has(name) || (!set.isOver && index < open.set.gameCount),
  )
  const cells = letters.map((name) => {
    const game = begun.get(name)
    const letter = <b>{name}</b>
    if (!game) {
      return (
        <span class="later">
          {letter} <small>{words.say('page.strip.later')}</small>
        </span>
      )
    }
    const { look, text } = stateOf(set, game, words)
    return (
      <a
        class={look}
        href={gamePath(game.id)}
        aria-current={game.id === open.id ? 'page' : undefined}
      >
        {letter} <small>{text}</small>
      </a>
    )
  })
  return (
    <nav id="strip" class="strip" aria-label={words.say('page.player.games')}>
      {cells}
    </nav>
  )
}

export function RoundDeadline({ set: { round, isOver } }: { set: SetReport }): JSX.Element | null {
  const visit = useVisit()
  if (!round || isOver) return null
  return (
    <p>{visit.words.say('scores.calendar.due', { deadline: localTime(round.deadline, visit) })}</p>
  )
}

export function SetTabs({ set, game }: SetProps): JSX.Element {
  const words = useWords()
  const decisions = describeDecisions(set, game, words)
  const { tournament } = game
  return (
    <>
      {decisions.length > 0 && <p class="warning">{decisions.join(' ')}</p>}
      <p class="tabs">
        <a href={`/sets/${set.number}`}>{describeScore(set, words)}</a>
        {tournament && <a href={`/tournaments/${tournament.id}`}>{tournament.name}</a>}
      </p>
      <RoundDeadline set={set} />
      <Strip set={set} game={game} />
    </>
  )
}
