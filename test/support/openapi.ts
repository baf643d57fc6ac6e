import { codesIn, readCatalogue } from '../../src/http/api/document/operations.js'

/** An OpenAPI document as lines: what a program may rely on, and what it must send. */
class Facts {
  offered = new Set()
  demanded = new Set()

  constructor({ paths, components }) {
    this.schemas = components.schemas
    for (const [path, methods] of Object.entries(paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        this.#addRoute(`${method} ${path}`, operation)
      }
    }
  }

  #addRoute(route, { operationId, parameters = [], requestBody, responses, security }) {
    this.offered.add(route)
    if (operationId) this.offered.add(`${route} is called ${operationId}`)
    if (security?.length === 1) this.demanded.add(`${route}.token is always there`)
    for (const { name, in: place, required, schema } of parameters) {
      const asObject = { properties: { [name]: schema }, required: required ? [name] : [] }
      this.#addSchema(asObject, `${route} ${place}`, true)
    }
    for (const [part, message] of Object.entries({ body: requestBody, ...responses })) {
      for (const [type, { schema }] of Object.entries(message?.content ?? {})) {
        this.offered.add(`${route} ${part} ${type}`)
        this.#addSchema(schema, `${route} ${part}`, part === 'body')
      }
    }
  }

  #addSchema(schema, place, isRequest) {
    if (!schema) return
    if (schema.$ref) {
      const name = schema.$ref.split('/').at(-1)
      return this.#addSchema(this.schemas[name], place, isRequest)
    }
    // The shapes of different games must not stand in for one another.
    const { const: named, enum: choices = [named] } = schema.properties?.game ?? {}
    const game = choices.length === 1 && choices[0]
    const at = game ? `${place}(${game})` : place
    for (const kind of [schema.type ?? []].flat()) {
      if (isRequest || kind !== 'null') this.offered.add(`${at}: ${kind}`)
    }
    const constants = 'const' in schema ? [schema.const] : []
    for (const value of schema.enum ?? constants) this.offered.add(`${at} = ${value}`)
    const requirements = isRequest ? this.demanded : this.offered
    for (const name of schema.required ?? []) requirements.add(`${at}.${name} is always there`)
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      this.offered.add(`${at}.${name}`)
      this.#addSchema(field, `${at}.${name}`, isRequest)
    }
    const branches = [schema.oneOf, schema.anyOf, schema.allOf].flat()
    for (const branch of branches) this.#addSchema(branch, at, isRequest)
    this.#addSchema(schema.items, `${at}[]`, isRequest)
  }
}

/** What `after` has lost, and what it newly demands of a request that `before` took. */
export function breaksBetween(before, after) {
  const old = new Facts(before)
  const fresh = new Facts(after)
  // What a new route or a new optional object demands breaks no request.
  const hadOwner = (fact) => {
    const owner = fact.replace(/\.[^.]*$/, '')
    const route = owner.replace(/ (query|header)$/, '')
    return old.offered.has(`${owner}: object`) || old.offered.has(route)
  }
  const lost = [...old.offered].filter((fact) => !fresh.offered.has(fact))
  const added = [...fresh.demanded].filter((fact) => !old.demanded.has(fact) && hadOwner(fact))
  return [...lost.map((fact) => `lost: ${fact}`), ...added.map((fact) => `new: ${fact}`)]
}

const FROM_THE_FORM_OF_A_ROUTE =
  'bad-request rate-limited unavailable internal bad-json not-json too-large bad-token ' +
  'sign-in-required not-a-keeper busy'

/** The refusals in a server's log that the API's document does not give for their operations. */
export function undocumentedErrors(log) {
  const catalogue = readCatalogue()
  const refusals = log.filter(({ msg, route }) => msg === 'Refused' && route.includes(' /api/v1/'))
  const faults = refusals.filter(({ route, code }) => {
    const operation = catalogue.operations[route.replace('/api/v1', '')]
    const listed = `${operation?.errors} ${FROM_THE_FORM_OF_A_ROUTE}`
    return operation && !codesIn(listed, catalogue).includes(code)
  })
  return [...new Set(faults.map(({ route, code }) => `${route}: ${code}`))]
}
