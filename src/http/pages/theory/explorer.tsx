/** What was played from a position of the opening. */

import type { JSX } from 'preact'
import { z } from 'zod'
import {
  type Choice,
  type Exploration,
  explore,
  tableSchema,
} from '../../../club/archive/explorer.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { seenBy } from '../../../rules/seen-game.js'
import type { Routes } from '../../routes.js'
import { filledFields } from '../forms/entered.js'
import { Panels, withoutHand } from '../parts/position.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { splitVariation } from '../study/variation-draft.js'
import { VariationBlank } from '../study/variation-view.js'
import { ENOUGH_GAMES, ShareLine } from './share-line.js'
import { type ChosenTable, chooseTable, TablePicker } from './table-picker.js'
import { TheoryLayout } from './theory-layout.js'

interface ExplorerProps {
  readonly chosen: ChosenTable
  readonly moves: readonly string[]
  readonly play: string | undefined
  readonly found: Exploration
}

const addressOf = ({ table }: ChosenTable, moves: readonly string[], play?: string): string =>
  `/explorer?${new URLSearchParams(filledFields({ ...table, line: moves.join('\n'), play }))}#choices`

function ChoiceList({
  choices,
  linkOf,
}: {
  choices: readonly Choice[]
  linkOf(choice: Choice): string
}): JSX.Element {
  const say = useWords().under('page.explorer')
  return (
    <ul class="list">
      {choices.map((choice) => (
        <li>
          <span class="line">
            <a href={linkOf(choice)}>
              <b>{choice.text}</b>
            </a>
            <a href={`/archive?opening=${choice.key}`}>{say('games')}</a>
          </span>
          <ShareLine label={say('played')} share={choice.played} />
          <ShareLine label={say('score')} share={choice.score} />
        </li>
      ))}
    </ul>
  )
}

function Choices({ chosen, moves, play, found }: ExplorerProps): JSX.Element {
  const say = useWords().under('page.explorer')
  const { line, games, isOpening, plays } = found
  const { round, awaiting } = seenBy(line.game, null)
  const opened = plays.find(({ key }) => key === play)
  return (
    <section id="choices">
      <h2>
        {isOpening ? say('turn', { label: `${round}.${awaiting[0]}`, count: games }) : say('past')}
      </h2>
      {games > 0 && games < ENOUGH_GAMES && <p class="note">{say('few')}</p>}
      {(opened || moves.length > 0) && (
        <p class="buttons">
          <a class="button plain" href={addressOf(chosen, opened ? moves : moves.slice(0, -1))}>
            {say('back')}
          </a>
          <a href={addressOf(chosen, [])}>{say('start')}</a>
        </p>
      )}
      {opened && <h3>{say('moves', { play: opened.text })}</h3>}
      {opened ? (
        <ChoiceList
          choices={found.moves}
          linkOf={({ text }) => addressOf(chosen, [...moves, text])}
        />
      ) : (
        <ChoiceList choices={plays} linkOf={({ key }) => addressOf(chosen, moves, key)} />
      )}
    </section>
  )
}

function ExplorerPage(props: ExplorerProps): JSX.Element {
  const words = useWords()
  const { chosen, found } = props
  const position = { ...chosen.start, game: seenBy(found.line.game, null) }
  const { panels } = presenterOf(position.game.ruleset).briefing(position, words)
  return (
    <TheoryLayout section="explorer">
      <p>{words.say('page.explorer.about')}</p>
      <TablePicker chosen={chosen} />
      <VariationBlank protocol={chosen.start} played={found.line} />
      <div class="columns">
        <Choices {...props} />
        <div>
          <Panels panels={withoutHand(panels)} />
        </div>
      </div>
    </TheoryLayout>
  )
}

const querystring = tableSchema.extend({
  line: z.string().max(2000).optional(),
  play: z.string().max(20).optional(),
})

export const explorerRoutes: Routes = async (app, { services }) => {
  app.get('/explorer', { schema: { querystring } }, async (request, reply) => {
    const { line, play } = request.query
    const words = pageWords(request)
    const chosen = chooseTable(request.query, words)
    const moves = splitVariation(line)
    const found = await explore(services, chosen.start, moves, play, words)
    return sendPage(reply, <ExplorerPage chosen={chosen} moves={moves} play={play} found={found} />)
  })
}
