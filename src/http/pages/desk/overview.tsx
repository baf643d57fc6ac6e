/** The desk's first page: what waits for a keeper, backups and letters. Its second has the health checks. */
import type { JSX } from 'preact'
import { z } from 'zod'
import { countApplicants } from '../../../club/desk/members.js'
import { countReports } from '../../../club/desk/reports.js'
import {
  type FailingLetter,
  FINDING_LEVELS,
  type Finding,
  type ServerState,
} from '../../../club/desk/upkeep.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { Button, PostForm } from '../forms/form.js'
import { ButtonLink } from '../parts/links.js'
import { TextList } from '../parts/text.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { afterDoing, DeskLayout, doneNoticeOf } from './desk-layout.js'

function FailingItem({ letter }: { letter: FailingLetter }): JSX.Element {
  const visit = useVisit()
  const { id, name, email, queuedAt, attempts, nextTryAt, cause } = letter
  const say = visit.words.under('desk.letters')
  const next = nextTryAt ? say('next', { when: localTime(nextTryAt, visit) }) : say('given-up')
  return (
    <li class="typed">
      <b>{visit.words.name(name)}</b> {email}
      <br />
      <small>{`${localTime(queuedAt, visit)}. ${say('attempts', { count: attempts })} ${next}`}</small>
      <br />
      {say('cause', { text: cause })}
      <PostForm action="/keeper/retry" hidden={{ id }}>
        <Button class="plain">{say('retry')}</Button>
      </PostForm>
    </li>
  )
}

function Letters({ state }: { state: ServerState }): JSX.Element {
  const { lettersSent: sent, dailyLimit: limit, failingCount: count, failing } = state
  const say = useWords().under('desk.letters', { sent, count })
  return (
    <>
      <h2>{say('heading')}</h2>
      <p>{limit ? say('of-limit', { limit }) : say('sent')}</p>
      <p class={count > 0 ? 'warning' : undefined}>{say('failing')}</p>
      {count > 1 && (
        <PostForm action="/keeper/retry">
          <Button>{say('retry-all')}</Button>
        </PostForm>
      )}
      <ul class="ruled">
        {failing.map((letter) => (
          <FailingItem letter={letter} />
        ))}
      </ul>
    </>
  )
}

interface OverviewProps {
  readonly state: ServerState
  readonly applicants: number
  readonly reports: number
  readonly done: string | undefined
}

function OverviewPage({ state, applicants, reports, done }: OverviewProps): JSX.Element {
  const visit = useVisit()
  const say = visit.words.under('desk.overview')
  const { lastBackupAt } = state
  return (
    <DeskLayout tab="overview" done={done}>
      <h2>{say('waiting')}</h2>
      {applicants + reports === 0 && <p>{say('nothing')}</p>}
      {applicants > 0 && (
        <ButtonLink
          href="/keeper/members?only=waiting"
          text={say('applicants', { count: applicants })}
        />
      )}
      {reports > 0 && (
        <ButtonLink href="/keeper/reports" text={say('reports', { count: reports })} />
      )}
      <h2>{say('server')}</h2>
      <p>
        {lastBackupAt ? say('backup', { when: localTime(lastBackupAt, visit) }) : say('no-backup')}
      </p>
      <ButtonLink href="/keeper/health" text={say('examine')} />
      <p>
        <small>{say('about-examine')}</small>
      </p>
      <Letters state={state} />
    </DeskLayout>
  )
}

function HealthPage({ findings }: { findings: readonly Finding[] }): JSX.Element {
  const say = useWords().under('desk.health')
  const linesAt = (level: Finding['level']): string[] =>
    findings.filter((finding) => finding.level === level).map(({ text }) => text)
  const count = linesAt('fault').length
  return (
    <DeskLayout tab="overview" title={say('title')}>
      <p class={count > 0 ? 'fault' : 'done'}>{say('verdict', { count })}</p>
      {FINDING_LEVELS.filter((level) => linesAt(level).length > 0).map((level) => (
        <section class="typed">
          <h2>{say(level)}</h2>
          <TextList class="ruled" lines={linesAt(level)} />
        </section>
      ))}
      <p>
        <small>{say('where')}</small>
      </p>
    </DeskLayout>
  )
}

export const overviewRoutes: Routes = async (app, { services }) => {
  const { upkeep } = services

  app.get('/keeper', async (request, reply) => {
    const state = await upkeep.state()
    const counts = {
      applicants: await countApplicants(services),
      reports: await countReports(services),
    }
    return sendPage(reply, <OverviewPage state={state} {...counts} done={doneNoticeOf(request)} />)
  })

  app.get('/keeper/health', { config: GUESSABLE }, async (request, reply) =>
    sendPage(reply, <HealthPage findings={await upkeep.examine(pageWords(request))} />),
  )

  app.post('/keeper/retry', async (request, reply) => {
    const { id } = parseFields(
      {
        id: z
          .string()
          .regex(/^\d{1,18}$/)
          .optional(),
      },
      enteredIn(request.body),
    )
    await upkeep.retryLetters(accountOf(request), id ? [BigInt(id)] : undefined)
    return reply.redirect(afterDoing('/keeper', 'retry'), 303)
  })
}
