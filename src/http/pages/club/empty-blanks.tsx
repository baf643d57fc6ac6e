/** Empty blanks, to print and play on. */

import contentDisposition from 'content-disposition'
import type { JSX } from 'preact'
import { z } from 'zod'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { range } from '../../../protocol/lists.js'
import { layOutEmptySheet } from '../../../protocol/sheet/lay-out-sheet.js'
import { RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import { refuseSeatCount } from '../../../rules/header-fields.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import { Failure } from '../../../support/failure.js'
import { DRAWING } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { pageWords } from '../site/page-words.js'
import { useWords } from '../site/visit.js'

const blankPath = (game: RulesetId): string => `/rules/${game}/blank.pdf`

/** One link for each format and each number of players that it allows. */
export function EmptyBlanks({ game }: { game: RulesetId }): JSX.Element {
  const words = useWords()
  const rules = rulesetOf(game)
  const formats = rules.presets.map((options, index) => {
    const { min, max } = rules.seatRange(options)
    const [format] = presenterOf(game).describeOptions(options, words)
    return (
      <>
        {rules.presets.length > 1 && <h3>{format}</h3>}
        <p class="buttons">
          {range(min, max).map((players) => (
            <a
              class="button plain"
              href={`${blankPath(game)}?preset=${index + 1}&players=${players}`}
            >
              {words.say('page.rules.blank-for', { players })}
            </a>
          ))}
        </p>
      </>
    )
  })
  return (
    <section id="blank">
      <h2>{words.say('page.rules.blank')}</h2>
      <p>{words.say('page.rules.blank-about')}</p>
      {formats}
    </section>
  )
}

export const emptyBlankRoutes: Routes = async (app, { services }) => {
  for (const game of RULESET_IDS) {
    const rules = rulesetOf(game)
    const querystring = z.object({
      preset: z.coerce.number().int().min(1).max(rules.presets.length).default(1),
      players: z.coerce.number().int().default(2),
    })
    app.get(
      blankPath(game),
      { schema: { querystring }, config: DRAWING },
      async (request, reply) => {
        const { preset, players } = request.query
        const options = rules.presets[preset - 1]
        const refused = refuseSeatCount(players, rules.seatRange(options))
        if (refused) throw new Failure('invalid', refused.refusal)
        const sheet = layOutEmptySheet(rules, options, players, pageWords(request))
        const file = await services.renderer.pdf(sheet)
        reply.header('content-disposition', contentDisposition(`${game}-blank-${players}.pdf`))
        return reply.type('application/pdf').send(file)
      },
    )
  }
}
