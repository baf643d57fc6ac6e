/** Finished public games and imports, with filters. */

import type { JSX } from 'preact'
import {
  CARDS,
  FORMATS,
  MOST_COUNTED,
  type SearchPage,
  searchArchive,
  searchSchema,
} from '../../../club/archive/search.js'
import { OUTCOMES, RESULTS } from '../../../club/archive/terms.js'
import { listPublicGames } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { HAPPENINGS } from '../../../protocol/games/library.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { typeset } from '../../../protocol/games/stocks/signs.js'
import { RULESET_IDS } from '../../../rules/catalogue.js'
import { sendFoundGames } from '../../archive-file.js'
import { ZIPPING } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { enteredIn, filledFields, parseFields } from '../forms/entered.js'
import { InputField, SelectField, type SelectOption } from '../forms/fields.js'
import { Button, GetForm } from '../forms/form.js'
import { explainRefusal } from '../forms/submit.js'
import { formatLabel } from '../parts/game-phrases.js'
import { NextPageLink } from '../parts/links.js'
import { GameItem, ImportItem } from '../parts/list-items.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const PAGE_SIZE = 20
const ALWAYS_SHOWN = ['player', 'words', 'opening']

function FilterForm({ filters }: { filters: Entered }): JSX.Element {
  const words = useWords()
  const say = words.under('page.archive')
  function anyOf<T extends string>(
    values: readonly T[],
    labelOf: (value: T) => string,
  ): SelectOption[] {
    return [
      { value: '', label: say('any') },
      ...values.map((value) => ({ value, label: labelOf(value) })),
    ]
  }
  const hasMore = Object.keys(filters).some((name) => !ALWAYS_SHOWN.includes(name))
  return (
    <GetForm
      action="/archive"
      entered={filters}
      hidden={filledFields({ opening: filters.opening })}
    >
      <div class="filters">
        <InputField name="player" isOptional />
        <InputField name="words" isOptional />
      </div>
      <Fold id="more" title={say('more')} open={hasMore}>
        <div class="filters">
          <SelectField
            name="outcome"
            options={anyOf(OUTCOMES, (value) => say('outcome', { value }))}
            isOptional
          />
          <SelectField
            name="result"
            options={anyOf(RESULTS, (value) => say(`result.${value}`))}
            isOptional
          />
          <SelectField
            name="game"
            options={anyOf(RULESET_IDS, (value) => words.say(`${value}.name`))}
            isOptional
          />
          <SelectField name="format" options={anyOf(FORMATS, formatLabel)} isOptional />
          <SelectField name="card" options={anyOf(CARDS, typeset)} isOptional />
          <InputField name="round" type="number" isOptional />
          <SelectField
            name="happening"
            options={anyOf(HAPPENINGS, (value) => say('happening', { value }))}
            isOptional
          />
          <SelectField
            name="origin"
            options={anyOf(['club', 'import'], (value) => say('origin', { value }))}
            isOptional
          />
          <InputField name="from" type="date" isOptional />
          <InputField name="to" type="date" isOptional />
          <InputField name="event" isOptional />
          <InputField name="forum" isOptional />
        </div>
      </Fold>
      <Button>{say('button')}</Button>
    </GetForm>
  )
}

type Filters = Readonly<Record<string, string>>

interface Results extends SearchPage {
  /** The games of a forum's thread that are not over. */
  readonly running: readonly GameHeading[]
}

function ResultList({
  filters,
  results: { found, count, next, running },
}: {
  filters: Filters
  results: Results
}): JSX.Element {
  const say = useWords().under('page.archive')
  const total =
    count > MOST_COUNTED ? say('over', { count: MOST_COUNTED }) : say('count', { count })
  return (
    <>
      {filters.opening && <p class="note">{say('opening')}</p>}
      <p role="status">
        {count === 0 ? say('none') : total}{' '}
        {count > 0 && (
          <a href={`/archive.txt?${new URLSearchParams(filters)}`}>{say('download')}</a>
        )}
      </p>
      <ul class="list">
        {found.map((each) =>
          'played' in each ? (
            <GameItem game={each.played} />
          ) : (
            <ImportItem heading={each.imported} endedAt={each.endedAt} />
          ),
        )}
      </ul>
      <NextPageLink cursor={next} filters={filters} />
      {running.length > 0 && (
        <>
          <h2>{say('running')}</h2>
          <ul class="list">
            {running.map((game) => (
              <GameItem game={game} />
            ))}
          </ul>
        </>
      )}
    </>
  )
}

function ArchivePage({
  filters,
  results,
  error,
}: {
  filters: Filters
  results?: Results
  error?: string
}): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.archive.title')}>
      <p>
        <a href="/import">{words.say('page.import.link')}</a>
      </p>
      <ErrorNotice text={error} />
      <FilterForm filters={filters} />
      {results && <ResultList filters={filters} results={results} />}
    </Layout>
  )
}

export const archiveRoutes: Routes = async (app, { services }) => {
  async function search(readerId: number | null, entered: Entered): Promise<Results> {
    const asked = parseFields(searchSchema.shape, entered)
    const { forum } = asked
    const { cursor } = entered
    const page = await searchArchive(services, readerId, asked, { limit: PAGE_SIZE, cursor })
    const inThread =
      forum && !cursor
        ? await listPublicGames(services, readerId, { forum, status: 'running', limit: PAGE_SIZE })
        : null
    return { ...page, running: inThread?.games ?? [] }
  }

  app.get('/archive', async (request, reply) => {
    const entered = enteredIn(request.query)
    const named = Object.entries(entered).filter(([name]) =>
      Object.hasOwn(searchSchema.shape, name),
    )
    const filters = filledFields(Object.fromEntries(named))
    try {
      const results = await search(request.account?.id ?? null, entered)
      return sendPage(reply, <ArchivePage filters={filters} results={results} />)
    } catch (error) {
      const refusal = explainRefusal(error, pageWords(request))
      if (!refusal) throw error
      return sendPage(
        reply.code(refusal.status),
        <ArchivePage filters={filters} error={refusal.text} />,
      )
    }
  })

  app.get(
    '/archive.txt',
    { config: ZIPPING, schema: { querystring: searchSchema } },
    ({ query }, reply) => sendFoundGames(services, reply, query),
  )
}
