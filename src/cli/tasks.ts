/** What the keeper's commands do with the database. */

import { type Account, accountByLogin } from '../accounts/account.js'
import { setKeeper } from '../accounts/keepers.js'
import { addForum, listForums, OIDC_PATH, removeForum } from '../club/forums.js'
import { rebuildRatings } from '../club/ratings.js'
import type { Context } from '../db/database.js'
import { SetupError } from '../failure.js'
import type { Request, Voice } from './control.js'

export interface Keeping extends Context {
  readonly publicUrl: string
}

type Task = (context: Keeping, args: readonly string[], voice: Voice) => Promise<void>

async function accountFor({ db }: Context, login = ''): Promise<Account> {
  const account = await accountByLogin(db, login)
  if (!account || account.botLevel) throw new SetupError(`There is no player named “${login}”.`)
  return account
}

const appointing =
  (isKeeper: boolean): Task =>
  async (context, [login], { say }) => {
    const { id, name } = await accountFor(context, login)
    await setKeeper(context, id, isKeeper)
    say(`${name} is ${isKeeper ? 'now' : 'no longer'} a keeper.`)
  }

const TASKS: Readonly<Record<string, Task>> = {
  'keeper add': appointing(true),
  'keeper remove': appointing(false),
  async 'forum add'(context, [name = '', ...redirects], { say }) {
    const { clientId, secret } = await addForum(context, name, redirects)
    const issuer = context.publicUrl + OIDC_PATH
    say(`“${name}” is registered. Give the forum these settings, and turn its PKCE on:`)
    const settings = {
      Issuer: issuer,
      Discovery: `${issuer}/.well-known/openid-configuration`,
      'Client ID': clientId,
      'Client secret': secret,
      Scopes: 'openid profile email',
    }
    for (const [label, value] of Object.entries(settings)) say(`  ${`${label}:`.padEnd(15)}${value}`)
  },
  async 'forum list'(context, _, { say }) {
    const forums = await listForums(context)
    for (const { name, clientId, redirects } of forums) say([name, clientId, ...redirects].join('  '))
    if (forums.length === 0) say('No forum is registered.')
  },
  async 'forum remove'(context, [name = ''], { say }) {
    await removeForum(context, name)
    say(`“${name}” can no longer sign anyone in.`)
  },
  async ratings(context, _, { say, progress }) {
    await rebuildRatings(context, (games) => progress(`Games: ${games}`))
    say('The ratings are rebuilt from the results.')
  },
}

export async function runTask(context: Keeping, { task, args }: Request, voice: Voice): Promise<void> {
  const run = TASKS[task]
  if (!run) throw new SetupError(`The running server does not know “${task}”. Restart it.`)
  await run(context, args, voice)
}
