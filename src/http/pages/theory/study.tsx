/** A study's chapters and files, and what its author can do with it. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import {
  changeStudy,
  readStudy,
  removeStudy,
  type Study,
  titleField,
} from '../../../club/study/studies.js'
import { chapterTitle, layOutStudy } from '../../../club/study/study-files.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { numberParams, type Routes } from '../../routes.js'
import { countPosts } from '../../score-files.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { parseFields, type Refused } from '../forms/entered.js'
import { InputField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ButtonLink, PlayerLink } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { type PostCounts, ScoreFileLinks } from '../parts/score-table.js'
import { Fold } from '../parts/text.js'
import { pageWords } from '../site/page-words.js'
import { gamePath, studyPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit, useWords } from '../site/visit.js'
import { TheoryLayout } from './theory-layout.js'

interface StudyProps {
  readonly study: Study
  readonly postCounts: PostCounts
  readonly refused: Refused | undefined
}

function AuthorForms({ study: { id, title, isPublished }, refused }: StudyProps): JSX.Element {
  const words = useWords()
  const say = words.under('page.studies')
  return (
    <>
      <PostForm action={`${studyPath(id)}/${isPublished ? 'hide' : 'publish'}`}>
        {!isPublished && <p>{say('is-private')}</p>}
        <p>
          <Button class={isPublished ? 'plain' : undefined}>
            {say(isPublished ? 'unpublish' : 'publish')}
          </Button>
        </p>
      </PostForm>
      <Fold id="rename" title={say('rename')} open={refused?.entered['study-title'] !== undefined}>
        <PostForm action={`${studyPath(id)}/rename`} entered={refused?.entered}>
          <InputField name="study-title" value={title} />
          <Button class="plain">{words.say('page.save')}</Button>
        </PostForm>
      </Fold>
    </>
  )
}

function StudyPage(props: StudyProps): JSX.Element {
  const { words, account } = useVisit()
  const say = words.under('page.studies')
  const { study, postCounts, refused } = props
  const { id, title, author, chapters } = study
  const isAuthor = account?.id === author.id
  return (
    <TheoryLayout section="studies" title={title}>
      <p class="terms">
        {say('author')} <PlayerLink name={author.name} /> · {words.date(study.createdAt)}
      </p>
      <ErrorNotice text={refused?.error} />
      <ul class="ruled">
        {chapters.map((chapter) => (
          <li>
            <a href={gamePath(chapter.id)}>{chapterTitle(study, chapter, words)}</a>{' '}
            {chapter.isProblem && <small>{say('problem')}</small>}
          </li>
        ))}
      </ul>
      {isAuthor && <ButtonLink href={`/studies/new?study=${id}`} text={say('new-chapter')} />}
      {chapters.length > 0 && (
        <ScoreFileLinks
          path={`${studyPath(id)}/study`}
          endings={['pdf', 'txt']}
          postCounts={postCounts}
        />
      )}
      <div class="folds">
        {isAuthor && <AuthorForms {...props} />}
        {(isAuthor || account?.isKeeper) && (
          <Fold id="remove" title={say('remove')}>
            <PostForm action={`${studyPath(id)}/remove`}>
              <p>{say('about-removing')}</p>
              <Button class="grave">{words.say('page.study.erase-yes')}</Button>
            </PostForm>
          </Fold>
        )}
      </div>
    </TheoryLayout>
  )
}

export const studyRoutes: Routes = async (app, { services }) => {
  async function sendStudy(
    reply: FastifyReply,
    id: number,
    refused?: Refused,
  ): Promise<FastifyReply> {
    const words = pageWords(reply.request)
    const study = await readStudy(services, id, reply.request.account?.id ?? null)
    const book = await layOutStudy(services, study, words)
    const postCounts = await countPosts(book, words)
    return sendPage(reply, <StudyPage study={study} postCounts={postCounts} refused={refused} />)
  }

  const schema = { params: numberParams }
  app.get('/studies/:id', { schema }, (request, reply) => sendStudy(reply, request.params.id))

  const actions: Record<string, (account: Account, id: number, entered: Entered) => Promise<void>> =
    {
      publish: (account, id) => changeStudy(services, account, id, { isPublished: true }),
      hide: (account, id) => changeStudy(services, account, id, { isPublished: false }),
      rename(account, id, entered) {
        const { 'study-title': title } = parseFields({ 'study-title': titleField }, entered)
        return changeStudy(services, account, id, { title })
      },
      remove: (account, id) => removeStudy(services, account, id),
    }
  for (const [name, action] of Object.entries(actions)) {
    app.post(`/studies/:id/${name}`, { schema, preHandler: requireSignIn }, (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act(entered) {
          await action(accountOf(request), id, entered)
          return name === 'remove' ? '/studies' : studyPath(id)
        },
        showAgain: (refused) => sendStudy(reply, id, refused),
      })
    })
  }
}
