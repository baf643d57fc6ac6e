/** The frame of every page: its head, the menu, the title and the footer. */

import type { ComponentChildren, JSX } from 'preact'
import { PlayerLink } from '../parts/links.js'
import { DoneNotice } from '../parts/notices.js'
import { ASSETS } from './assets.js'
import { ConnectionNotices } from './connection-notices.js'
import { signInPath } from './paths.js'
import { useVisit } from './visit.js'

/** What a forum or a messenger shows for a link to the page. */
export interface LinkPreview {
  readonly title: string
  readonly description: string
  readonly url: string
  readonly image: string
}

function PreviewTags({ preview }: { preview: LinkPreview }): JSX.Element {
  return (
    <>
      <meta property="og:title" content={preview.title} />
      <meta property="og:description" content={preview.description} />
      <meta property="og:url" content={preview.url} />
      <meta property="og:image" content={preview.image} />
      <meta property="og:type" content="article" />
      <meta property="og:site_name" content="Gameblank" />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  )
}

function GuestLinks(): JSX.Element {
  const { words, address } = useVisit()
  const url = new URL(address, 'http://localhost')
  const afterSignIn = /^\/(games|studies|puzzles)\b/.test(url.pathname)
    ? url.pathname + url.search
    : '/'
  const otherLanguage = words.language === 'ru' ? 'en' : 'ru'
  url.searchParams.set('lang', otherLanguage)
  return (
    <>
      <a href={signInPath(afterSignIn)}>{words.say('page.sign-in.button')}</a>
      <a href={url.search} lang={otherLanguage}>
        {words.say('page.other-language')}
      </a>
    </>
  )
}

function SiteHeader(): JSX.Element {
  const { words, account, announcement } = useVisit()
  return (
    <>
      <a class="skip" href="#main">
        {words.say('page.skip')}
      </a>
      <header class="site">
        <a class="brand" href="/">
          <img src={ASSETS.icon} alt="" width="28" height="28" />
          Gameblank
        </a>
        <nav aria-label={words.say('page.menu')}>
          {account && <a href="/">{words.say('page.home.mine')}</a>}
          {account && <a href="/new">{words.say('page.new.title')}</a>}
          <a href="/tournaments">{words.say('page.tournament.list')}</a>
          <a href="/ratings">{words.say('page.rating.title')}</a>
          <a href="/rules">{words.say('page.rules.link')}</a>
          <a href="/studies">{words.say('page.theory.title')}</a>
          <a href="/archive">{words.say('page.archive.title')}</a>
          {account?.isKeeper && <a href="/keeper">{words.say('desk.link')}</a>}
          {account ? <a href="/settings">{words.say('page.settings.title')}</a> : <GuestLinks />}
        </nav>
      </header>
      {announcement && (
        <aside class="site" aria-label={words.say('desk.announcement.title')}>
          <p class="warning typed">{announcement}</p>
        </aside>
      )}
    </>
  )
}

function SiteFooter(): JSX.Element {
  const { words, account } = useVisit()
  return (
    <footer class="site">
      {account && <PlayerLink name={account.name} />}
      <a href="/api/v1/docs">{words.say('page.api')}</a>
    </footer>
  )
}

interface LayoutProps {
  readonly title: string
  /** Says that the form which led here has done its work. */
  readonly done?: string
  readonly preview?: LinkPreview
  /** Leaves out the menu and the footer. */
  readonly isEmbedded?: boolean
  /** Where the script fetches the page anew. */
  readonly path?: string
  /** The script follows `PATH/events`, and updates the page when its version is no longer this. */
  readonly version?: string
  /** How many games await the reader, and a word on this one. Both go before the tab's title. */
  readonly dueCount?: number
  readonly tabNote?: string
  /** The script tells `PATH/presence` while the reader is active. */
  readonly reportsPresence?: boolean
  readonly children: ComponentChildren
}

function tabTitle({ title, dueCount, tabNote }: LayoutProps): string {
  const count = dueCount ? `(${dueCount}) ` : ''
  return count + [tabNote, title, 'Gameblank'].filter(Boolean).join(' · ')
}

export function Layout(props: LayoutProps): JSX.Element {
  const { title, done, preview, isEmbedded, path = '', version = '', children } = props
  const { words, account } = useVisit()
  return (
    <html lang={words.language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{tabTitle(props)}</title>
        {preview && <PreviewTags preview={preview} />}
        <link rel="icon" href={ASSETS.icon} />
        <link rel="stylesheet" href={ASSETS.style} />
        <script type="module" src={ASSETS.script} />
      </head>
      <body class={isEmbedded ? 'embedded' : undefined}>
        {!isEmbedded && <SiteHeader />}
        <main
          id="main"
          data-version={version}
          data-path={path}
          data-reader={account?.id ?? ''}
          data-presence={props.reportsPresence ? 'yes' : undefined}
        >
          <h1 tabindex={-1}>{title}</h1>
          <DoneNotice text={done} />
          {children}
        </main>
        <ConnectionNotices />
        {!isEmbedded && <SiteFooter />}
      </body>
    </html>
  )
}
