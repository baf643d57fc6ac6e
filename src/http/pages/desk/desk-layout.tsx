/** The frame of the desk's pages. */
import type { FastifyRequest } from 'fastify'
import type { ComponentChildren, JSX } from 'preact'
import type { KeyUnder } from '../../../support/sentence-types.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { useWords } from '../site/visit.js'

const TABS = ['overview', 'members', 'reports', 'settings', 'log'] as const

export const PAGE_SIZE = 50

/** Where a form leads once it has done its work. The page then says so. */
export const afterDoing = (path: string, done: KeyUnder<'desk.done'>): string =>
  `${path}?done=${done}`

export function doneNoticeOf(request: FastifyRequest): string | undefined {
  const words = pageWords(request)
  // A route's own schema may have left it out of the parsed query.
  const done = new URLSearchParams(request.url.split('?')[1]).get('done')
  const key = `desk.done.${done}` as const
  return words.has(key) ? words.say(key) : undefined
}

interface DeskProps {
  readonly tab: (typeof TABS)[number]
  readonly title?: string
  readonly done?: string | undefined
  readonly children: ComponentChildren
}

export function DeskLayout({ tab: current, title, done, children }: DeskProps): JSX.Element {
  const words = useWords()
  return (
    <Layout title={title ?? words.say('desk.title')} done={done}>
      <nav class="tabs" aria-label={words.say('desk.title')}>
        {TABS.map((tab) => (
          <a
            href={tab === 'overview' ? '/keeper' : `/keeper/${tab}`}
            aria-current={tab === current ? 'page' : undefined}
          >
            {words.say(`desk.tab.${tab}`)}
          </a>
        ))}
      </nav>
      {children}
    </Layout>
  )
}
