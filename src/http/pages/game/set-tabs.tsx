/** A game's place in its set: the score, all its games in one strip, and any ruling on this one. */

import type { JSX } from 'preact'
import { describeDecisions, describeScore } from '../../../club/set-scores.js'
import { needsReader } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import type { SetReport } from '../../../play/read/set-report.js'
import { scoreIn } from '../../../play/read/set-report.js'
import { LETTERS } from '../../../play/setup/sets.js'

import type { Words } from '../../../support/words.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'

interface GameState {
  readonly look: 'yours' | 'running' | 'won' | 'lost' | 'over' | 'later'
  readonly text: string
}

/** Two players get a score, in the order of the set's own. More get the winner's name. */
function resultOf(set: SetReport, game: GameHeading, words: Words): GameState {
  const pointsOf = (accountId: number): number => scoreIn(game, accountId, set).points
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
  if (game.result) return resultOf(set, game, words)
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
  const gameCount = set.isOver ? set.games.length : open.set.gameCount
  const cells = [...LETTERS.slice(0, gameCount)].map((name, index) => {
    const game = set.games[index]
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
      <Strip set={set} game={game} />
    </>
  )
}
