/** A protocol for programs: `protocol.json`, and what `gameblank check --json` prints. */
import { presenterOf } from './games/presenters.js'
import type { Protocol } from './protocol.js'

export function protocolJson({
  game,
  names,
  facts,
  extras,
  reveal,
  comments,
}: Protocol): Record<string, unknown> {
  const presenter = presenterOf(game.ruleset)
  const turns = game.steps.flatMap((step, index) => {
    const { action, round, text } = step
    if (!('seat' in action)) return []
    const said = comments.filter(({ after }) => after === index + 1).map((comment) => comment.text)
    const move = action.kind === 'move' ? { move: action.move } : {}
    return [
      {
        round,
        seat: action.seat,
        text,
        ...move,
        position: presenter.positionAfter(step),
        ...(said.length > 0 && { comments: said }),
      },
    ]
  })
  return {
    id: facts.Id ?? null,
    game: game.ruleset,
    rulesVersion: game.rulesVersion,
    options: game.setup.options,
    names,
    status: game.status,
    finished: game.status === 'finished',
    result: game.result,
    ...presenter.summary(game),
    facts: { ...Object.fromEntries(extras), ...facts },
    reveal,
    comments: comments.filter(({ after }) => after === 0).map(({ text }) => text),
    turns,
  }
}
