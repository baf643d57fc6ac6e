/** Asking for the engine's notes on a finished game. */
import { askForAnalysis } from '../../../club/study/analyses.js'
import { recordIdOf } from '../../../club/study/record-ids.js'
import { enqueue } from '../../../db/queue.js'
import { Failure, failure } from '../../../support/failure.js'
import { DAY } from '../../../support/time.js'
import { text } from '../../out/letter.js'
import { analysisBlocks } from '../../out/letters/analysis.js'
import { pageButton } from '../../out/letters/parts.js'
import { causeOf, type Part } from '../answer.js'
import type { Reply } from '../reply.js'

/** The game that is named, or else the letter's own. */
async function gameAskedFor(reply: Reply, argument: string): Promise<string> {
  if (!argument) return (await reply.game.read()).id
  const id = recordIdOf(argument.split(' ').at(-1) ?? '')
  if (!id) throw failure('not-found', 'game-not-found')
  return id
}

/** Asking twice while the engine works brings one letter. */
async function sendWhenReady({ context, account }: Reply, game: string): Promise<void> {
  const now = context.now()
  // The day is in the key so that one whose wait was given up can ask again.
  const key = `${game}:${account.id}:${Math.floor(now.getTime() / DAY)}`
  const job = { kind: 'analysis-awaited', key, accountId: account.id, payload: { game } } as const
  await enqueue(context.db, now, [job])
}

export async function onAnalysis(reply: Reply, argument: string): Promise<Part> {
  const id = await gameAskedFor(reply, argument)
  const say = reply.words.under('letter.analysis', { id })
  try {
    const { status } = await askForAnalysis(reply.context, reply.account.id, id)
    if (status === 'done') {
      return { title: say('title'), blocks: analysisBlocks(id, reply), analysis: id }
    }
  } catch (error) {
    const blocks = [causeOf(error, reply)]
    const hasNoEngine = error instanceof Failure && error.refusal.code === 'no-engine'
    if (hasNoEngine && id === reply.about.game) blocks.push(text(say('protocol')))
    return { title: say('none'), blocks }
  }
  await sendWhenReady(reply, id)
  return { title: say('ordered'), blocks: [text(say('pending')), ...pageButton({ id }, reply)] }
}
