/** The players above a blank, each with a score and perhaps a clock. */

import type { JSX } from 'preact'
import { classes, inkClass } from '../../../protocol/render/html/classes.js'
import type { SheetPlayer } from '../../../protocol/sheet/sheet.js'
import { PlayerLink } from './links.js'

interface PlayerScoresProps {
  readonly players: readonly SheetPlayer[]
  /** Makes each name a link to its player's page. */
  readonly hasLinks?: boolean
  /** The lines about each player's time, in the order of `players`. */
  readonly clocks?: readonly (readonly string[])[]
}

export function PlayerScores({ players, hasLinks, clocks = [] }: PlayerScoresProps): JSX.Element {
  return (
    <ul class="plates">
      {players.map(({ seat, name, score, place, note, isWinner }, index) => (
        <li class={classes(inkClass(seat), isWinner && 'winner')}>
          <span class="seat">{seat}</span>
          <div>
            {hasLinks ? <PlayerLink name={name} /> : <b>{name}</b>}{' '}
            <span class="score">{score}</span> <i>{note}</i>
            {place && <small>{place}</small>}
            {clocks[index]?.map((line) => (
              <small>{line}</small>
            ))}
          </div>
        </li>
      ))}
    </ul>
  )
}
