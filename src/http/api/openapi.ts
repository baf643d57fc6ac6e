/** The OpenAPI document, made from the routes' schemas, and its page. */
import swagger from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import type { FastifyInstance, FastifySchema } from 'fastify'
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { VERSION } from '../../support/package-root.js'
import { problemSchema } from '../problem.js'

const DESCRIPTION = `Games by correspondence.

Sign up with \`POST /accounts\`, get a token from \`POST /sessions\`, and give it to **Authorize**.
Then invite an opponent with \`POST /games\`. \`GET /rulesets\` lists the games.
A move of Aktsioner is text such as \`3b / -40y +50b / 2b 2y 1g\`:
the shares held before the card, the card with its free figures, and the shares held after it.`

const PROBLEM = {
  description: 'An error',
  content: { 'application/problem+json': { schema: problemSchema } },
}

const withProblems = (schema: FastifySchema): FastifySchema => ({
  ...schema,
  response: { ...Object(schema?.response), default: PROBLEM },
})

export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Gameblank', version: VERSION, description: DESCRIPTION },
      components: {
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      },
    },
    transform: (route) => jsonSchemaTransform({ ...route, schema: withProblems(route.schema) }),
    transformObject: jsonSchemaTransformObject,
  })
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: app.prefix,
    uiConfig: { layout: 'BaseLayout' },
    theme: { title: 'Gameblank API' },
  })
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger())
}
