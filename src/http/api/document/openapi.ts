/** The OpenAPI document, made from the routes' schemas, and its page. */
import { STATUS_CODES } from 'node:http'
import swagger from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import type { FastifyInstance, FastifySchema } from 'fastify'
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { RULESETS } from '../../../rules/catalogue.js'
import { chanceFor } from '../../../rules/chance.js'
import type { Ruleset } from '../../../rules/ruleset.js'
import { VERSION } from '../../../support/package-root.js'
import { problemSchema } from '../../problem.js'
import { fitForGenerators } from './for-generators.js'
import { type Catalogue, type Operation, operationOf, readCatalogue } from './operations.js'

const DESCRIPTION = `Games by correspondence.

Sign up with \`POST /accounts\`, get a token from \`POST /sessions\`, and give it to **Authorize**.
Then invite an opponent with \`POST /games\`. \`GET /rulesets\` lists the games.
A move of Aktsioner is text such as \`3b / -40y +50b / 2b 2y 1g\`:
the shares held before the card, the card with its free figures, and the shares held after it.`

function errorResponse({ codes }: Operation): object {
  const description = `An error. Its \`code\` is one of: ${codes.map((code) => `\`${code}\``).join(', ')}.`
  return { description, content: { 'application/problem+json': { schema: problemSchema } } }
}

/** An answer that is given as a bare schema is described by the name of its status. */
const described = ([status, answer]: [string, unknown]): [string, unknown] => {
  if (!(answer instanceof z.ZodType)) return [status, answer]
  const content = { 'application/json': { schema: answer } }
  return [status, { description: answer.description ?? STATUS_CODES[status], content }]
}

function completed(schema: FastifySchema, operation: Operation): FastifySchema {
  const answers = Object.entries(Object(schema.response)).map(described)
  const response = { ...Object.fromEntries(answers), default: errorResponse(operation) }
  const extension = { 'x-error-codes': operation.codes }
  return { security: [], ...schema, ...extension, operationId: operation.id, response }
}

function firstView(rules: Ruleset): unknown {
  const options = rules.schemas.options.parse({})
  const seatCount = rules.seatRange(options).min
  const deal = rules.deal(options, seatCount, chanceFor('cards', { seed: 'example', nonces: [] }))
  return rules.view(rules.setup({ options, seatCount, deal }), 1)
}

/** By the names of their schemas in the document. A schema for input has a name of its own. */
function schemaExamples({ moves }: Catalogue): [string, unknown][] {
  return RULESETS.flatMap((rules) => [
    [`${rules.schemas.view.meta()?.id}`, firstView(rules)],
    [`${rules.schemas.move.meta()?.id}Input`, moves[rules.id]],
  ])
}

export async function describeApi(app: FastifyInstance): Promise<void> {
  // Most servers are never asked for the document, so this is not read at the start.
  let read: Catalogue | undefined
  const catalogue = (): Catalogue => {
    read ??= readCatalogue()
    return read
  }
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Gameblank', version: VERSION, description: DESCRIPTION },
      servers: [{ url: '/' }],
      components: {
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      },
    },
    transform(given) {
      if (given.schema?.hide) return given
      const operation = operationOf(given.route, app.prefix, catalogue())
      return jsonSchemaTransform({ ...given, schema: completed(given.schema, operation) })
    },
    transformObject(given) {
      const document = jsonSchemaTransformObject(given)
      const { schemas } = Object(document).components
      for (const [name, example] of schemaExamples(catalogue())) schemas[name].examples = [example]
      fitForGenerators(Object(document), catalogue())
      return document
    },
  })
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: app.prefix,
    uiConfig: { layout: 'BaseLayout' },
    theme: { title: 'Gameblank API' },
  })
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger())
}
