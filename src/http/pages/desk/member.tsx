/** One member, and what a keeper can do to them. */
import type { FastifyReply } from 'fastify'
import type { ComponentChildren, JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { kvabTotalField } from '../../../accounts/club-settings.js'
import { nameField } from '../../../accounts/fields.js'
import {
  approve,
  memberWithId,
  renameMember,
  sendReset,
  setBlocked,
  setEarlierKvabs,
  stateOf,
} from '../../../club/desk/members.js'
import { FOOTPRINT_PARTS, type Footprint, footprintOf } from '../../../club/desk/removal.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { numberParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { parseFields, type RefusedAction, refusedAt } from '../forms/entered.js'
import { InputField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { memberPath, playerPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit } from '../site/visit.js'
import { afterDoing, DeskLayout, doneNoticeOf } from './desk-layout.js'
import { MEMBER_FIELD, Samples } from './members.js'

const ACTIONS = ['approve', 'block', 'unblock', 'rename', 'reset', 'kvabs'] as const
type MemberAction = (typeof ACTIONS)[number]

interface MemberProps {
  readonly member: Account
  readonly footprint: Footprint
  readonly done: string | undefined
  readonly refused: RefusedAction<MemberAction> | undefined
}

function MemberPage({ member, footprint, done, refused }: MemberProps): JSX.Element {
  const { words, account } = useVisit()
  const say = words.under('desk.member')
  const { id, name, email, createdAt, application, blockedAt, isKeeper, mailRefusal } = member
  const state = stateOf(member)
  const counts = FOOTPRINT_PARTS.filter((part) => footprint[part] > 0).map(
    (part) => `${say(`count.${part}`)}: ${footprint[part]}`,
  )
  const form = (action: MemberAction, fields?: ComponentChildren): JSX.Element => (
    <PostForm action={`${memberPath(id)}/${action}`} entered={refusedAt(refused, action)?.entered}>
      <ErrorNotice text={refusedAt(refused, action)?.error} />
      {fields}
      <Button class={action === 'approve' ? undefined : 'plain'}>{say(`do.${action}`)}</Button>
    </PostForm>
  )
  return (
    <DeskLayout tab="members" title={words.name(name)} done={done}>
      <p class="typed">
        {[email, words.date(createdAt, account?.timeZone), words.say(`desk.state.${state}`)].join(
          ' · ',
        )}
      </p>
      {application && <blockquote class="typed">{application}</blockquote>}
      {mailRefusal && <p class="warning typed">{say('mail-refused', { text: mailRefusal })}</p>}
      {counts.length > 0 && <p>{counts.join(' · ')}</p>}
      <Samples samples={footprint.samples} />
      {state !== 'waiting' && (
        <p>
          <a href={playerPath(name)}>{say('public-page')}</a>
        </p>
      )}
      <div class="forms acts">
        {state === 'waiting' && form('approve')}
        {state === 'blocked' && form('unblock')}
        {!blockedAt && !isKeeper && form('block', <p>{say('about-block')}</p>)}
        {!isKeeper && (
          <PostForm action="/keeper/members/remove" hidden={{ [MEMBER_FIELD + id]: 'on' }}>
            <p>{say('about-remove')}</p>
            <Button class="plain">{say('do.remove')}</Button>
          </PostForm>
        )}
        {form('rename', <InputField name="name" label={say('new-name')} value={name} />)}
        {!blockedAt && form('reset', <p>{say('about-reset')}</p>)}
        {form(
          'kvabs',
          <InputField
            name="earlierKvabs"
            type="number"
            step={0.25}
            value={String(member.earlierKvabs)}
          />,
        )}
      </div>
    </DeskLayout>
  )
}

export const memberRoutes: Routes = async (app, { services }) => {
  const handlers: Record<
    MemberAction,
    (by: Account, member: Account, entered: Entered) => Promise<void>
  > = {
    approve: (by, member) => approve(services, by, member),
    block: (by, member) => setBlocked(services, by, member, true),
    unblock: (by, member) => setBlocked(services, by, member, false),
    reset: (by, member) => sendReset(services, by, member),
    rename: (by, member, entered) =>
      renameMember(services, by, member, parseFields({ name: nameField }, entered).name),
    kvabs(by, member, entered) {
      const { earlierKvabs } = parseFields(
        { earlierKvabs: z.coerce.number().pipe(kvabTotalField) },
        entered,
      )
      return setEarlierKvabs(services, by, member, earlierKvabs)
    },
  }

  async function sendMember(
    reply: FastifyReply,
    id: number,
    refused?: RefusedAction<MemberAction>,
  ): Promise<FastifyReply> {
    const member = await memberWithId(services, id)
    const footprint = await footprintOf(services, id)
    return sendPage(
      reply,
      <MemberPage
        member={member}
        footprint={footprint}
        done={doneNoticeOf(reply.request)}
        refused={refused}
      />,
    )
  }

  const schema = { params: numberParams }
  app.get('/keeper/members/:id', { schema }, (request, reply) =>
    sendMember(reply, request.params.id),
  )
  for (const action of ACTIONS) {
    app.post(`/keeper/members/:id/${action}`, { schema }, (request, reply) => {
      const { id } = request.params
      return submitForm(reply, {
        async act(entered) {
          await handlers[action](accountOf(request), await memberWithId(services, id), entered)
          return afterDoing(memberPath(id), action)
        },
        showAgain: (refused) => sendMember(reply, id, { ...refused, action }),
      })
    })
  }
}
