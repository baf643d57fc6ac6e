import { type Account, accountByLogin } from '../../accounts/account.js'
import type { ClubSettings } from '../../accounts/club-settings.js'
import { nameField } from '../../accounts/fields.js'
import { setKeeper } from '../../accounts/keepers.js'
import { describeLogEntry, readLog } from '../../club/desk/log.js'
import {
  approve,
  findMembers,
  type MemberFilter,
  renameMember,
  sendReset,
  setBlocked,
} from '../../club/desk/members.js'
import { describeRemoval, footprintOf, removeMember } from '../../club/desk/removal.js'
import { changeSettings } from '../../club/desk/settings.js'
import { fairDealer } from '../../play/context.js'
import { failure, SetupError } from '../../support/failure.js'
import { wordsIn } from '../../support/words.js'
import { minuteOf } from '../doctor/findings.js'
import type { Task, TaskContext, Tasks } from './task.js'

const MOST_LISTED = 1000
const LOG_SHOWN = 100

async function memberCalled({ db }: TaskContext, login = ''): Promise<Account> {
  const account = await accountByLogin(db, login)
  if (!account || account.botLevel || account.isDeleted) {
    throw new SetupError(`There is no player named “${login}”.`)
  }
  return account
}

/** A task that does something to the player whom its argument names. */
function playerTask(
  change: (context: TaskContext, member: Account) => Promise<void>,
  outcome: string,
): Task {
  return async (context, [login], { print }) => {
    const member = await memberCalled(context, login)
    await change(context, member)
    print(`${member.name} ${outcome}`)
  }
}

function listTask(only: MemberFilter, none: string): Task {
  return async (context, [search], { print }) => {
    const { rows, next } = await findMembers(context, { only, search, limit: MOST_LISTED })
    for (const { name, email } of rows.reverse()) print(`${name}  ${email}`)
    if (rows.length === 0) print(none)
    if (next) print(`These are the newest ${MOST_LISTED}.`)
  }
}

function settingTask(changes: Partial<ClubSettings>, outcome: string): Task {
  return async (context, _, { print }) => {
    await changeSettings(context, null, changes)
    print(outcome)
  }
}

const BLOCKED = 'is blocked: no sign-in, moves or letters. Their clocks run on.'

export const ACCOUNT_TASKS: Tasks = {
  'keeper add': playerTask((context, { id }) => setKeeper(context, id, true), 'is now a keeper.'),
  'keeper remove': playerTask(
    (context, { id }) => setKeeper(context, id, false),
    'is no longer a keeper.',
  ),
  'keeper list': listTask('keepers', 'There is no keeper.'),
  async 'keeper log'(context, _, { print }) {
    const { rows } = await readLog(context, { limit: LOG_SHOWN })
    for (const entry of rows.reverse()) {
      print(
        `${minuteOf(entry.at)}  ${entry.keeper ?? 'shell'}  ${describeLogEntry(entry, wordsIn('en'))}`,
      )
    }
    if (rows.length === 0) print('The log is empty.')
  },
  'account find': listTask('all', 'Nobody has that in their name or address.'),
  'account block': playerTask(
    (context, member) => setBlocked(context, null, member, true),
    BLOCKED,
  ),
  'account unblock': playerTask(
    (context, member) => setBlocked(context, null, member, false),
    'can play again.',
  ),
  'account blocked': listTask('blocked', 'Nobody is blocked.'),
  'account waiting': listTask('waiting', 'Nobody waits for approval.'),
  'account approve': playerTask(
    (context, member) => approve(context, null, member),
    'is a member.',
  ),
  'account reset': playerTask(
    (context, member) => sendReset(context, null, member),
    'will get a link.',
  ),
  async 'account rename'(context, [login, typed], { print }) {
    const member = await memberCalled(context, login)
    const name = nameField.safeParse(typed).data
    if (!name) throw failure('invalid', 'bad-name')
    await renameMember(context, null, member, name)
    print(`${member.name} is now ${name}.`)
  },
  async 'account remove'(context, [login, answer], { print }) {
    const member = await memberCalled(context, login)
    for (const line of describeRemoval(await footprintOf(context, member.id), wordsIn('en')))
      print(line)
    if (answer !== 'yes')
      return print('Nothing is removed yet. To do it, add “yes” after the name.')
    await removeMember({ ...context, dealer: fairDealer, limitsRate: false }, null, member)
    print(`${member.name} is removed.`)
  },
  'sign-up open': settingTask({ signUp: 'open' }, 'Sign-up is open.'),
  'sign-up by-approval': settingTask(
    { signUp: 'approval' },
    'Each sign-up now waits for a keeper.',
  ),
  'sign-up close': settingTask(
    { signUp: 'closed', invitesByAddress: true },
    'Sign-up is closed. Members can still invite a friend by address.',
  ),
  'sign-up close-all': settingTask(
    { signUp: 'closed', invitesByAddress: false },
    'Sign-up is closed, and so is inviting by address.',
  ),
}
