import { type Account, accountByLogin } from '../../accounts/account.js'
import {
  listBlocked,
  listKeepers,
  setBlocked,
  setKeeper,
  setSignUpClosed,
} from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import { SetupError } from '../../support/failure.js'
import type { Task, Tasks } from './task.js'

type Switch = (context: Context, id: number, isOn: boolean) => Promise<void>

/** A task that turns something on or off for the player whom its argument names. */
function playerTask(change: Switch, isOn: boolean, outcome: string): Task {
  return async (context, [login = ''], { print }) => {
    const account = await accountByLogin(context.db, login)
    if (!account || account.botLevel || account.isDeleted) {
      throw new SetupError(`There is no player named “${login}”.`)
    }
    await change(context, account.id, isOn)
    print(`${account.name} ${outcome}`)
  }
}

function listTask(find: (context: Context) => Promise<Account[]>, none: string): Task {
  return async (context, _, { print }) => {
    const accounts = await find(context)
    for (const { name, email } of accounts) print(`${name}  ${email}`)
    if (accounts.length === 0) print(none)
  }
}

const BLOCKED = 'is blocked: no sign-in, moves or letters. Their clocks run on.'

export const ACCOUNT_TASKS: Tasks = {
  'keeper add': playerTask(setKeeper, true, 'is now a keeper.'),
  'keeper remove': playerTask(setKeeper, false, 'is no longer a keeper.'),
  'keeper list': listTask(listKeepers, 'There is no keeper.'),
  'account block': playerTask(setBlocked, true, BLOCKED),
  'account unblock': playerTask(setBlocked, false, 'can play again.'),
  'account blocked': listTask(listBlocked, 'Nobody is blocked.'),
  async 'sign-up close'(context, _, { print }) {
    await setSignUpClosed(context, true)
    print('Sign-up is closed. Members can still invite a friend by address.')
  },
  async 'sign-up open'(context, _, { print }) {
    await setSignUpClosed(context, false)
    print('Sign-up is open.')
  },
}
