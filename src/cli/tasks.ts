/** What the keeper's commands do with the database. */
import { type Account, accountByLogin } from '../accounts/account.js'
import { setKeeper } from '../accounts/keepers.js'
import type { Context } from '../db/database.js'
import { SetupError } from '../failure.js'
import type { Request, Voice } from './control.js'

type Task = (context: Context, args: readonly string[], voice: Voice) => Promise<void>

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
}

export async function runTask(context: Context, { task, args }: Request, voice: Voice): Promise<void> {
  const run = TASKS[task]
  if (!run) throw new SetupError(`The running server does not know “${task}”. Restart it.`)
  await run(context, args, voice)
}
