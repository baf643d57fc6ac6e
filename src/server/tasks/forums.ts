import { logKeeperAct } from '../../accounts/keepers.js'
import { addForum, listForums, OIDC_PATH, removeForum } from '../../club/forums.js'
import type { Tasks } from './task.js'

export const FORUM_TASKS: Tasks = {
  async 'forum add'(context, [name = '', ...redirects], { print }) {
    const { clientId, secret } = await addForum(context, name, redirects)
    await logKeeperAct(context, null, 'forum-added', { detail: name })
    const issuer = context.publicUrl + OIDC_PATH
    print(
      `“${name}” is registered. Give the forum these settings, and turn on PKCE if it has that:`,
    )
    const settings = {
      Issuer: issuer,
      Discovery: `${issuer}/.well-known/openid-configuration`,
      'Client ID': clientId,
      'Client secret': secret,
      Scopes: 'openid profile email',
    }
    for (const [label, value] of Object.entries(settings)) {
      const caption = `${label}:`.padEnd(15)
      print(`  ${caption}${value}`)
    }
  },
  async 'forum list'(context, _, { print }) {
    const forums = await listForums(context)
    for (const { name, clientId, redirects } of forums) {
      print([name, clientId, ...redirects].join('  '))
    }
    if (forums.length === 0) print('No forum is registered.')
  },
  async 'forum remove'(context, [name = ''], { print }) {
    await removeForum(context, name)
    await logKeeperAct(context, null, 'forum-removed', { detail: name })
    print(`“${name}” can no longer sign anyone in.`)
  },
}
