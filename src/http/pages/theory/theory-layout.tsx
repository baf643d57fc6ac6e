/** The frame that the studies, the puzzles and the explorer share. */

import type { ComponentChildren, JSX } from 'preact'
import { Layout } from '../site/layout.js'
import { useWords } from '../site/visit.js'

const SECTIONS = {
  studies: '/studies',
  puzzles: '/puzzles',
  explorer: '/explorer',
  cards: '/explorer/cards',
} as const
type Section = keyof typeof SECTIONS

interface TheoryProps {
  readonly section: Section
  /** By default the section's name. */
  readonly title?: string
  readonly path?: string
  readonly children: ComponentChildren
}

export function TheoryLayout({ section, title, path, children }: TheoryProps): JSX.Element {
  const say = useWords().under('page.theory')
  // These are the keys of SECTIONS, which Object.keys widens to string.
  const sections = Object.keys(SECTIONS) as Section[]
  return (
    <Layout title={title ?? say(section)} path={path}>
      <nav class="tabs" aria-label={say('title')}>
        {sections.map((each) => (
          <a href={SECTIONS[each]} aria-current={each === section ? 'page' : undefined}>
            {say(each)}
          </a>
        ))}
      </nav>
      {children}
    </Layout>
  )
}
