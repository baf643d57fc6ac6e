/** A game's place in its set: the score, the other games, and any ruling on this one. */

import type { JSX } from 'preact'
import { describeDecisions, describeScore } from '../../../club/set-scores.js'
import type { GameHeading } from '../../../play/read/report.js'
import type { SetReport } from '../../../play/read/set-report.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'

export function SetTabs({ set, game }: { set: SetReport; game: GameHeading }): JSX.Element {
  const words = useWords()
  const decisions = describeDecisions(set, game, words)
  const { tournament } = game
  return (
    <>
      {decisions.length > 0 && <p class="warning">{decisions.join(' ')}</p>}
      <p class="tabs">
        <a href={`/sets/${set.number}`}>{describeScore(set, words)}</a>
        {set.games.map(({ id }) => (
          <a href={gamePath(id)} aria-current={id === game.id ? 'page' : undefined}>
            {id}
          </a>
        ))}
        {tournament && <a href={`/tournaments/${tournament.id}`}>{tournament.name}</a>}
      </p>
    </>
  )
}
