/** What the forms of a finished game's page do. */
import type { Account } from '../../accounts/account.js'
import type { Services } from '../../club/services.js'
import { askForAnalysis } from '../../club/study/analyses.js'
import { addComment, editComment, removeComment } from '../../club/study/comments.js'
import { importNumberIn, removeImport } from '../../club/study/imports.js'
import { nameThread } from '../../club/study/records.js'
import { threadField } from '../../play/talk/threads.js'
import { optional } from '../../protocol/excerpt.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { rowNumber } from '../routes.js'
import { read } from './forms.js'
import { movesIn } from './study.js'

/** It may give the address to go to, if that is not the page that it came from. */
export type Action = (account: Account, id: string, entered: Entered) => Promise<unknown>

export function studyActions(services: Services): Record<string, Action> {
  const numberIn = (entered: Entered): number => read({ comment: rowNumber }, entered).comment
  const draftIn = ({
    remark: text = '',
    line,
  }: Entered): { text: string; variation: string[] } => ({
    text,
    variation: movesIn(line),
  })
  return {
    async comment(account, id, entered) {
      const { turn } = read({ turn: rowNumber }, entered)
      const number = await addComment(services, account, id, turn, draftIn(entered))
      return `/games/${encodeURIComponent(id)}?after=${turn}#comment-${number}`
    },
    edit: (account, id, entered) =>
      editComment(services, account, id, numberIn(entered), draftIn(entered)),
    erase: (account, id, entered) => removeComment(services, account, id, numberIn(entered)),
    analyse: (account, id) => askForAnalysis(services, account.id, id),
    thread: (account, id, entered) =>
      nameThread(
        services,
        account,
        id,
        read({ forum: optional(threadField) }, entered).forum ?? null,
        'set',
      ),
    remove: (account, id) =>
      removeImport(services, account, importNumberIn(id) ?? 0).then(() => '/import'),
  }
}
