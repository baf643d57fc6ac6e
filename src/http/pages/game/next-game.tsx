/** Leads on to another game that awaits the reader. */

import type { JSX } from 'preact'
import type { GameHeading } from '../../../play/read/report.js'
import { gameTitle } from '../parts/game-phrases.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'

export function NextGameLink({ game }: { game: GameHeading }): JSX.Element {
  const words = useWords()
  const others = game.players.filter(({ accountId }) => accountId !== game.reader?.accountId)
  return (
    <p id="next-game">
      <a class="button" href={gamePath(game.id)}>
        {words.say('page.game.next')}
        <small>
          {gameTitle(game, words)} · {words.list(others.map(({ name }) => name))}
        </small>
      </a>
    </p>
  )
}
