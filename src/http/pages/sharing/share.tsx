/** The text to paste into a forum. The script copies it from this page without showing the page. */

import { setImmediate } from 'node:timers/promises'
import type { JSX } from 'preact'
import type { Services } from '../../../club/services.js'
import { disguised } from '../../../club/study/disguised.js'
import type { GameRecord } from '../../../club/study/records.js'
import { readRecord } from '../../../club/study/records.js'
import { excerptSchema, layOutExcerpt, rangeFault } from '../../../protocol/excerpt.js'
import { EXPORTS } from '../../../protocol/exports.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { type GamePost, postsOfLongGame } from '../../../protocol/render/forum/long-game.js'
import { fitsInPost } from '../../../protocol/render/forum/posts.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import { failure } from '../../../support/failure.js'
import type { Words } from '../../../support/words.js'
import { protocolAsAsked } from '../../download.js'
import type { Routes } from '../../routes.js'
import { gameParams } from '../../routes.js'
import { filledFields } from '../forms/entered.js'
import { Labelled } from '../forms/fields.js'
import { LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { requestedTurn } from '../study/replay.js'
import type { ShareQuery } from './share-form.js'
import { ShareForm, shareQuery } from './share-form.js'

/** What to paste, the posts that it takes if it is too long for one, or why there is nothing. */
type Shared =
  | { readonly text: string; readonly picture?: string }
  | { readonly posts: readonly GamePost[] }
  | { readonly error: string }

function rangeError(protocol: Protocol, { from, to }: ShareQuery, words: Words): string | null {
  const range = excerptSchema.safeParse({ from, to }).data
  if (!range) return words.say('page.share.bad-range')
  const fault = rangeFault(protocol, range)
  return fault && words.explain(fault)
}

function replayAddress(
  record: GameRecord,
  { after, names, answer }: ShareQuery,
  words: Words,
): string {
  const turn = answer === 'hide' ? 0 : requestedTurn(after, record)
  const query = new URLSearchParams({
    after: String(turn),
    lang: words.language,
    ...filledFields({ names, answer }),
  })
  return `${record.protocol.facts.Link}/embed?${query}`
}

/** A game's own page names its players all over, so a link that hides them leads to the replay. */
function linkTo(record: GameRecord, query: ShareQuery, words: Words): string {
  if (query.names === 'hide') return replayAddress(record, query, words)
  const link = record.protocol.facts.Link ?? ''
  return query.answer === 'hide' ? link : `${link}?after=${requestedTurn(query.after, record)}`
}

async function writeShared(
  services: Services,
  record: GameRecord,
  query: ShareQuery,
  words: Words,
): Promise<Shared> {
  const { as: kind, after: _, ...excerpt } = query
  const link = record.protocol.facts.Link
  const needsAddress = ['link', 'embed', 'png', 'svg'].includes(kind)
  if (record.isPrivate && needsAddress) return { error: words.say('page.studies.publish-first') }
  if (kind === 'link') return { text: linkTo(record, query, words) }
  if (kind === 'embed') {
    const source = replayAddress(record, query, words).replaceAll('&', '&amp;')
    return {
      text: `<iframe src="${source}" width="100%" height="720" title="${record.id}"></iframe>`,
    }
  }

  const error = rangeError(disguised(record, excerpt, words).protocol, query, words)
  if (error) return { error }
  if (kind === 'png' || kind === 'svg') {
    const pictureQuery = new URLSearchParams(filledFields({ ...excerpt, lang: words.language }))
    const file = `protocol.${kind}?${pictureQuery}`
    return { text: `${link}/${file}`, picture: `${gamePath(record.id)}/${file}` }
  }

  const protocol = await protocolAsAsked(services, record, excerpt, words)
  const format = kind === 'md' ? EXPORTS.md : EXPORTS.bbcode
  const dialect = kind === 'md' ? undefined : kind
  const text = await format?.write(protocol, words, services.renderer, { ...excerpt, dialect })
  if (!dialect || fitsInPost(String(text))) return { text: String(text) }
  await setImmediate()
  const sheet = layOutExcerpt(protocol, words, excerpt)
  return { posts: postsOfLongGame(sheet, words, { ...excerpt, dialect }) }
}

/** No box here is `#shared`, so the script shows this page instead of copying. */
function SharedPosts({ posts }: { posts: readonly GamePost[] }): JSX.Element {
  const say = useWords().under('page.share')
  return (
    <>
      <p class="warning">{say('too-long', { count: posts.length })}</p>
      {posts.map(({ from, to, text }, index) => (
        <Labelled label={say('turns', { part: index + 1, from, to })} isWide>
          <textarea rows={4} readonly>
            {text}
          </textarea>
        </Labelled>
      ))}
    </>
  )
}

function SharedText({ shared }: { shared: Shared }): JSX.Element {
  const words = useWords()
  if ('error' in shared) return <ErrorNotice text={shared.error} />
  if ('posts' in shared) return <SharedPosts posts={shared.posts} />
  return (
    <>
      <Labelled label={words.say('page.share.select')} isWide>
        <textarea id="shared" rows={8} readonly autofocus>
          {shared.text}
        </textarea>
      </Labelled>
      {shared.picture && (
        <img class="picture" src={shared.picture} alt={words.say('sheet.blank')} />
      )}
    </>
  )
}

interface ShareProps {
  readonly record: GameRecord
  readonly query: ShareQuery
  readonly shared: Shared
}

function SharePage({ record, query, shared }: ShareProps): JSX.Element {
  const words = useWords()
  const path = gamePath(record.id)
  const turn = requestedTurn(query.after, record)
  const { turns } = layOutSheet(record.protocol, words)
  return (
    <Layout title={words.say('page.share.title')} path={path}>
      <SharedText shared={shared} />
      <ShareForm
        path={path}
        turnLabels={turns}
        turn={turn}
        chosen={query}
        isProblem={record.chapter?.isProblem}
      />
      <LinkList links={[{ href: `${path}?after=${turn}`, text: words.say('page.share.back') }]} />
    </Layout>
  )
}

export const shareRoutes: Routes = async (app, { services }) => {
  const schema = { params: gameParams, querystring: shareQuery }

  app.get('/games/:id/share', { schema }, async (request, reply) => {
    const record = await readRecord(services, request.params.id, request.account?.id ?? null)
    if (record.isPrivate && !record.chapter) throw failure('forbidden', 'private-game')
    const shared = await writeShared(services, record, request.query, pageWords(request))
    if ('error' in shared) reply.code(400)
    return sendPage(reply, <SharePage record={record} query={request.query} shared={shared} />)
  })
}
