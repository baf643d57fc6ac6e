/** When each card is played, and how its holders fare. */

import type { JSX } from 'preact'
import { type CardRecord, cardRecords, tableSchema } from '../../../club/archive/explorer.js'
import { typeset } from '../../../protocol/games/stocks/signs.js'
import type { Routes } from '../../routes.js'
import { filledFields } from '../forms/entered.js'
import { Fold } from '../parts/text.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { ENOUGH_GAMES, ShareLine } from './share-line.js'
import { type ChosenTable, chooseTable, TablePicker } from './table-picker.js'
import { TheoryLayout } from './theory-layout.js'

function CardItem({
  record: { card, held, score, rounds },
  chosen,
}: {
  record: CardRecord
  chosen: ChosenTable
}): JSX.Element {
  const say = useWords().under('page.explorer')
  const gamesIn = (round: number): string =>
    `/archive?${new URLSearchParams(filledFields({ card, round, format: chosen.table.format }))}`
  return (
    <section>
      <h2>{typeset(card)}</h2>
      <ShareLine label={say('held')} share={held} />
      <ShareLine label={say('holders')} share={score} />
      <Fold title={say('rounds')}>
        <ul class="list">
          {rounds.map(({ round, played, score: points }) => (
            <li>
              <span class="line">
                {say('round', { round: round ?? 0 })}
                {round && <a href={gamesIn(round)}>{say('games')}</a>}
              </span>
              <ShareLine label={say('played')} share={played} />
              <ShareLine label={say('score')} share={points} />
            </li>
          ))}
        </ul>
      </Fold>
    </section>
  )
}

function CardsPage({
  chosen,
  records,
}: {
  chosen: ChosenTable
  records: readonly CardRecord[]
}): JSX.Element {
  const words = useWords()
  const hands = records[0]?.held.of ?? 0
  const dealt = records.filter(({ held }) => held.count > 0)
  return (
    <TheoryLayout section="cards">
      <p>{words.say('page.explorer.about-cards')}</p>
      <TablePicker chosen={chosen} />
      {dealt.length === 0 && <p>{words.say('page.explorer.no-cards')}</p>}
      {hands > 0 && hands < ENOUGH_GAMES && <p class="note">{words.say('page.explorer.few')}</p>}
      <div class="columns">
        {dealt.map((record) => (
          <CardItem record={record} chosen={chosen} />
        ))}
      </div>
    </TheoryLayout>
  )
}

export const cardRoutes: Routes = async (app, { services }) => {
  app.get('/explorer/cards', { schema: { querystring: tableSchema } }, async (request, reply) => {
    const chosen = chooseTable(request.query, pageWords(request))
    return sendPage(
      reply,
      <CardsPage chosen={chosen} records={await cardRecords(services, chosen.start)} />,
    )
  })
}
