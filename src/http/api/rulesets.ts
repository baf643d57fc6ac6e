/** The games that can be played here. */
import { z } from 'zod'
import { RULESET_IDS, rulesetOf } from '../../rules/catalogue.js'
import type { Ruleset, RulesetId } from '../../rules/ruleset.js'
import { wordsIn } from '../../support/words.js'
import { languageFor } from '../language.js'
import { optionsJsonSchema } from '../options-schema.js'
import type { Routes } from '../routes.js'
import { ANYONE } from '../sign-in.js'

const players = z.object({ min: z.int(), max: z.int() })

const listSchema = z.object({
  rulesets: z.array(
    z.object({
      id: z.string(),
      version: z.int(),
      name: z.string(),
      about: z.string(),
      players,
      options: z.unknown().describe('A JSON Schema, with the defaults.'),
      presets: z
        .array(z.object({ options: z.unknown(), players }))
        .describe('How many can play with which options; the default first.'),
    }),
  ),
})

type Entry = z.infer<typeof listSchema>['rulesets'][number]

/** The part of a game's entry that is the same in every language. */
function describeRules(rules: Ruleset): Omit<Entry, 'name' | 'about'> & { id: RulesetId } {
  const presets = rules.presets.map((options) => ({ options, players: rules.seatRange(options) }))
  const min = Math.min(...presets.map((each) => each.players.min))
  const max = Math.max(...presets.map((each) => each.players.max))
  const options = optionsJsonSchema(rules)
  return { id: rules.id, version: rules.version, players: { min, max }, options, presets }
}

export const rulesetRoutes: Routes = async (app) => {
  const described = RULESET_IDS.map((id) => describeRules(rulesetOf(id)))

  app.get(
    '/rulesets',
    {
      schema: {
        tags: ['Games'],
        summary: 'The games, with their options and player counts',
        security: ANYONE,
        response: { 200: listSchema },
      },
    },
    (request) => {
      const words = wordsIn(languageFor(request, 'en'))
      return {
        rulesets: described.map((game) => ({
          ...game,
          name: words.say(`${game.id}.name`),
          about: words.say(`${game.id}.about`),
        })),
      }
    },
  )
}
