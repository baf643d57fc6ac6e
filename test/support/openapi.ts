/** An OpenAPI document as lines: what a program may rely on, and what it must send. */
function factsOf({ paths, components }) {
  const [offered, demanded] = [new Set(), new Set()]
  const walk = (schema, place, isRequest) => {
    if (!schema) return
    if (schema.$ref)
      return walk(components.schemas[schema.$ref.split('/').at(-1)], place, isRequest)
    // The shapes of different games must not stand in for one another.
    const at = schema.properties?.game?.const ? `${place}(${schema.properties.game.const})` : place
    for (const kind of [schema.type ?? []].flat())
      if (isRequest || kind !== 'null') offered.add(`${at}: ${kind}`)
    for (const value of schema.enum ?? ('const' in schema ? [schema.const] : []))
      offered.add(`${at} = ${value}`)
    for (const name of schema.required ?? [])
      (isRequest ? demanded : offered).add(`${at}.${name} is always there`)
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      offered.add(`${at}.${name}`)
      walk(field, `${at}.${name}`, isRequest)
    }
    for (const branch of [schema.oneOf, schema.anyOf, schema.allOf].flat())
      walk(branch, at, isRequest)
    walk(schema.items, `${at}[]`, isRequest)
  }
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { parameters = [], requestBody, responses, security }] of Object.entries(
      methods,
    )) {
      const route = `${method} ${path}`
      offered.add(route)
      if (security?.length === 1) demanded.add(`${route}.token is always there`)
      for (const { name, in: place, required, schema } of parameters)
        walk(
          { properties: { [name]: schema }, required: required ? [name] : [] },
          `${route} ${place}`,
          true,
        )
      for (const [part, { content = {} } = {}] of Object.entries({
        body: requestBody,
        ...responses,
      })) {
        for (const [type, { schema }] of Object.entries(content)) {
          offered.add(`${route} ${part} ${type}`)
          walk(schema, `${route} ${part}`, part === 'body')
        }
      }
    }
  }
  return { offered, demanded }
}

/** What `after` has lost, and what it newly demands of a request that `before` took. */
export function breaksBetween(before, after) {
  const [old, fresh] = [factsOf(before), factsOf(after)]
  const wasThere = (fact) => {
    const owner = fact.replace(/\.[^.]*$/, '')
    return (
      old.offered.has(`${owner}: object`) || old.offered.has(owner.replace(/ (query|header)$/, ''))
    )
  }
  return [
    ...[...old.offered].filter((fact) => !fresh.offered.has(fact)).map((fact) => `lost: ${fact}`),
    ...[...fresh.demanded]
      .filter((fact) => !old.demanded.has(fact) && wasThere(fact))
      .map((fact) => `new: ${fact}`),
  ]
}
