/** Links that many pages have. */

import type { JSX } from 'preact'
import type { ReportKind } from '../../../club/desk/reports.js'
import { RULESET_IDS } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import { playerPath } from '../site/paths.js'
import { useVisit, useWords } from '../site/visit.js'

export function PlayerLink({ name }: { name: string }): JSX.Element {
  return <a href={playerPath(name)}>{useWords().name(name)}</a>
}

export function RulesLink({ game }: { game: RulesetId }): JSX.Element {
  return <a href={`/rules/${game}`}>{useWords().say('page.rules.link')}</a>
}

/** Ends a line of terms with a link to the forum's thread, if one is named. */
export function ThreadLink({ url }: { url: string | null | undefined }): JSX.Element | null {
  const words = useWords()
  if (!url) return null
  return (
    <>
      {' · '}
      <a href={url} rel="ugc nofollow">
        {words.say('sheet.thread')}
      </a>
    </>
  )
}

interface LinkProps {
  readonly href: string
  readonly text: string
}

/** A link that looks like a button, on a line of its own. */
export function ButtonLink({ href, text }: LinkProps): JSX.Element {
  return (
    <p>
      <a class="button" href={href}>
        {text}
      </a>
    </p>
  )
}

export function LinkList({ links }: { links: readonly LinkProps[] }): JSX.Element {
  return (
    <ul class="links">
      {links.map(({ href, text }) => (
        <li>
          <a href={href}>{text}</a>
        </li>
      ))}
    </ul>
  )
}

interface NextPageProps {
  /** It is `null` on the last page of a list. */
  readonly cursor: string | null
  readonly filters?: Readonly<Record<string, string>>
}

export function NextPageLink({ cursor, filters }: NextPageProps): JSX.Element | null {
  const words = useWords()
  if (!cursor) return null
  const query = new URLSearchParams({ ...filters, cursor })
  return (
    <p>
      <a class="button plain" href={`?${query}`}>
        {words.say('page.more')}
      </a>
    </p>
  )
}

interface TabsProps {
  readonly section: 'rules' | 'ratings'
  readonly current: RulesetId | 'kvabs'
}

/** A tab for each of the club's games. */
export function RulesetTabs({ section, current }: TabsProps): JSX.Element {
  const words = useWords()
  return (
    <nav class="tabs" aria-label={words.say('page.field.game')}>
      {RULESET_IDS.map((game) => (
        <a href={`/${section}/${game}`} aria-current={game === current ? 'page' : undefined}>
          {words.say(`${game}.name`)}
        </a>
      ))}
      {section === 'ratings' && (
        <a href="/kvabs" aria-current={current === 'kvabs' ? 'page' : undefined}>
          {words.say('scores.kvabs.heading')}
        </a>
      )}
    </nav>
  )
}

interface ReportProps {
  readonly kind: ReportKind
  readonly id: number
  readonly authorId: number
}

export function ReportLink({ kind, id, authorId }: ReportProps): JSX.Element | null {
  const { words, account } = useVisit()
  if (account?.id === authorId) return null
  return (
    <a class="report" href={`/report/${kind}/${id}`} rel="nofollow">
      {words.say('desk.report.link', { kind })}
    </a>
  )
}
