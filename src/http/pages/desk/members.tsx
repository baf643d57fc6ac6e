/** Finding members, and approving or removing several at once. */
import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { plainLine } from '../../../accounts/fields.js'
import {
  approve,
  findMembers,
  MEMBER_FILTERS,
  membersWithIds,
  requireNoKeeper,
  stateOf,
} from '../../../club/desk/members.js'
import {
  describeRemoval,
  type Footprint,
  footprintOf,
  MOST_REMOVED_AT_ONCE,
  removeMember,
} from '../../../club/desk/removal.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { failure } from '../../../support/failure.js'
import { cursorQuery, type Routes, rowNumber } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { filledFields } from '../forms/entered.js'
import { CheckboxField, InputField, SelectField } from '../forms/fields.js'
import { Button, GetForm, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { NextPageLink } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { TextList } from '../parts/text.js'
import { memberPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit, useWords } from '../site/visit.js'
import { afterDoing, DeskLayout, doneNoticeOf, PAGE_SIZE } from './desk-layout.js'

const PATH = '/keeper/members'

/** A ticked member's field is this and their number. */
export const MEMBER_FIELD = 'member.'

const querySchema = cursorQuery.extend({
  search: plainLine(254).optional(),
  only: z.enum(MEMBER_FILTERS).default('all'),
  ticked: z.string().optional(),
})
type Query = z.infer<typeof querySchema>

function MemberItem({ member, isTicked }: { member: Account; isTicked: boolean }): JSX.Element {
  const { words, account } = useVisit()
  const { id, name, email, createdAt, application, isKeeper } = member
  const facts = [
    email,
    words.date(createdAt, account?.timeZone),
    words.say(`desk.state.${stateOf(member)}`),
  ]
  return (
    <li class="typed">
      {isKeeper ? (
        <b>{words.name(name)}</b>
      ) : (
        <CheckboxField name={MEMBER_FIELD + id} label={words.name(name)} isTicked={isTicked} />
      )}
      <p>
        <small>{facts.join(' · ')}</small>{' '}
        <a href={memberPath(id)}>{words.say('desk.members.open')}</a>
      </p>
      {application && <p>{application}</p>}
    </li>
  )
}

interface ListProps {
  readonly query: Query
  readonly rows: readonly Account[]
  readonly next: string | null
  readonly done: string | undefined
  readonly error: string | undefined
}

function MemberListPage({ query, rows, next, done, error }: ListProps): JSX.Element {
  const say = useWords().under('desk.members')
  const { ticked, ...place } = query
  const filters = filledFields({ search: query.search, only: query.only })
  const allTicked = new URLSearchParams({ ...filledFields(place), ticked: 'all' })
  return (
    <DeskLayout tab="members" done={done}>
      <GetForm action={PATH} class="filters" entered={filters}>
        <InputField name="search" label={say('search')} isOptional />
        <SelectField
          name="only"
          label={say('show')}
          options={MEMBER_FILTERS.map((value) => ({ value, label: say(`only.${value}`) }))}
        />
        <Button class="plain">{say('find')}</Button>
      </GetForm>
      <ErrorNotice text={error} />
      {rows.length === 0 && <p>{say('none')}</p>}
      {rows.length > 0 && (
        <PostForm action={`${PATH}/remove`}>
          <a href={`${PATH}?${allTicked}`}>{say('tick-all')}</a>
          <ul class="ruled members">
            {rows.map((member) => (
              <MemberItem member={member} isTicked={Boolean(ticked)} />
            ))}
          </ul>
          <p class="buttons">
            {rows.some(({ application }) => application !== null) && (
              <Button formaction={`${PATH}/approve`}>{say('approve')}</Button>
            )}
            <Button class="plain">{say('remove')}</Button>
          </p>
        </PostForm>
      )}
      <NextPageLink cursor={next} filters={filters} />
    </DeskLayout>
  )
}

export function Samples({ samples }: Pick<Footprint, 'samples'>): JSX.Element {
  return (
    <>
      {samples.map((text) => (
        <blockquote class="typed">{text}</blockquote>
      ))}
    </>
  )
}

interface Chosen {
  readonly member: Account
  readonly footprint: Footprint
}

function RemovalPage({ chosen }: { chosen: readonly Chosen[] }): JSX.Element {
  const words = useWords()
  const say = words.under('desk.removal', { count: chosen.length })
  const ticks = Object.fromEntries(chosen.map(({ member }) => [MEMBER_FIELD + member.id, 'on']))
  return (
    <DeskLayout tab="members" title={say('title')}>
      <p class="warning">{say('warning')}</p>
      {chosen.map(({ member, footprint }) => (
        <section class="typed">
          <h2>{words.name(member.name)}</h2>
          <p>{member.email}</p>
          <TextList class="ruled" lines={describeRemoval(footprint, words)} />
          <Samples samples={footprint.samples} />
        </section>
      ))}
      <PostForm action={`${PATH}/remove`} hidden={{ ...ticks, sure: 'yes' }}>
        <p class="buttons">
          <Button class="grave">{say('button')}</Button>
          <a class="button plain" href={PATH}>
            {words.say('page.tournament.preview.back')}
          </a>
        </p>
      </PostForm>
    </DeskLayout>
  )
}

function tickedIds(entered: Entered): number[] {
  const fields = Object.keys(entered).filter((name) => name.startsWith(MEMBER_FIELD))
  if (fields.length === 0 || fields.length > MOST_REMOVED_AT_ONCE) {
    throw failure('invalid', 'tick-members', { count: MOST_REMOVED_AT_ONCE })
  }
  return fields.map((name) => rowNumber.parse(name.slice(MEMBER_FIELD.length)))
}

export const memberListRoutes: Routes = async (app, { services }) => {
  async function sendList(
    reply: FastifyReply,
    query: Query,
    error?: string,
  ): Promise<FastifyReply> {
    const found = await findMembers(services, { ...query, limit: PAGE_SIZE })
    return sendPage(
      reply,
      <MemberListPage query={query} {...found} done={doneNoticeOf(reply.request)} error={error} />,
    )
  }

  app.get(PATH, { schema: { querystring: querySchema } }, (request, reply) =>
    sendList(reply, request.query),
  )

  app.post(`${PATH}/approve`, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const members = await membersWithIds(services, tickedIds(entered))
        for (const member of members) await approve(services, accountOf(request), member)
        return `${afterDoing(PATH, 'approve')}&only=waiting`
      },
      showAgain: ({ error }) => sendList(reply, { only: 'waiting' }, error),
    }),
  )

  app.post(`${PATH}/remove`, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const by = accountOf(request)
        const members = await membersWithIds(services, tickedIds(entered))
        for (const member of members) requireNoKeeper(by, member)
        if (entered.sure) {
          for (const member of members) await removeMember(services, by, member)
          return afterDoing(PATH, 'remove')
        }
        const chosen: Chosen[] = []
        for (const member of members)
          chosen.push({ member, footprint: await footprintOf(services, member.id) })
        return sendPage(reply, <RemovalPage chosen={chosen} />)
      },
      showAgain: ({ error }) => sendList(reply, { only: 'all' }, error),
    }),
  )
}
