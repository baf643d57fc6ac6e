/** Finished public games, with filters. */

import type { JSX } from 'preact'
import { z } from 'zod'
import { plainLine } from '../../../accounts/fields.js'
import type { ImportHeading } from '../../../club/study/imports.js'
import { listImports } from '../../../club/study/imports.js'
import { listPublicGames } from '../../../play/read/lists.js'
import type { GameHeading } from '../../../play/read/report.js'
import { threadField } from '../../../play/talk/threads.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { RULESET_IDS, RULESETS } from '../../../rules/catalogue.js'
import type { Routes } from '../../routes.js'
import { cursorQuery } from '../../routes.js'
import { filledFields } from '../forms/entered.js'
import { InputField, SelectField } from '../forms/fields.js'
import { Button, GetForm } from '../forms/form.js'
import { formatLabel } from '../parts/game-phrases.js'
import { NextPageLink } from '../parts/links.js'
import { GameItem, ImportItem } from '../parts/list-items.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const PAGE_SIZE = 20

function knownFormats(): string[] {
  const withFormat = z.object({ format: z.string() })
  const presets = RULESETS.flatMap((rules) => rules.presets)
  const formats = presets.flatMap((options) => withFormat.safeParse(options).data?.format ?? [])
  return [...new Set(formats)].sort()
}

const ARCHIVE_FORMATS = knownFormats()

function FilterForm({ filters }: { filters: Entered }): JSX.Element {
  const words = useWords()
  const any = { value: '', label: words.say('page.archive.any') }
  const games = RULESET_IDS.map((value) => ({ value, label: words.say(`${value}.name`) }))
  const formats = ARCHIVE_FORMATS.map((value) => ({ value, label: formatLabel(value) }))
  return (
    <GetForm class="filters" action="/archive" entered={filters}>
      <InputField name="player" isOptional />
      <SelectField name="game" options={[any, ...games]} isOptional />
      <SelectField name="format" options={[any, ...formats]} isOptional />
      <InputField name="from" type="date" isOptional />
      <InputField name="to" type="date" isOptional />
      <InputField name="forum" isOptional />
      <Button>{words.say('page.archive.button')}</Button>
    </GetForm>
  )
}

interface ArchiveProps {
  readonly filters: Readonly<Record<string, string>>
  readonly imports: readonly ImportHeading[]
  readonly games: readonly GameHeading[]
  readonly next: string | null
}

function ArchivePage({ filters, imports, games, next }: ArchiveProps): JSX.Element {
  const words = useWords()
  const items = [
    ...imports.map((heading) => <ImportItem heading={heading} />),
    ...games.map((game) => <GameItem game={game} />),
  ]
  return (
    <Layout title={words.say('page.archive.title')}>
      <p>
        <a href="/import">{words.say('page.import.link')}</a>
      </p>
      <FilterForm filters={filters} />
      {items.length > 0 ? <ul class="list">{items}</ul> : <p>{words.say('page.archive.none')}</p>}
      <NextPageLink cursor={next} filters={filters} />
    </Layout>
  )
}

const querystring = cursorQuery.extend({
  player: optional(plainLine(40)),
  game: optional(z.enum(RULESET_IDS)),
  format: optional(z.enum(ARCHIVE_FORMATS)),
  forum: optional(threadField),
  from: optional(z.iso.date()),
  to: optional(z.iso.date()),
})

export const archiveRoutes: Routes = async (app, { services }) => {
  async function importsInThread(forum: string): Promise<ImportHeading[]> {
    const { imports } = await listImports(services, { forum, limit: PAGE_SIZE })
    return imports
  }

  app.get('/archive', { schema: { querystring } }, async (request, reply) => {
    const { query } = request
    // A forum's thread also lists its running games, and on the first page its imports.
    const scope = query.forum ? { startedOnly: true } : { status: 'finished' as const }
    const search = { ...query, ...scope, limit: PAGE_SIZE }
    const { games, next } = await listPublicGames(services, request.account?.id ?? null, search)
    const imports = query.forum && !query.cursor ? await importsInThread(query.forum) : []
    const filters = filledFields(query)
    return sendPage(
      reply,
      <ArchivePage filters={filters} imports={imports} games={games} next={next} />,
    )
  })
}
