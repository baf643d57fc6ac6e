/** Styles, the script and the fonts. Each is named by its content, so a browser keeps it until it changes. */

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { FastifyPluginAsync } from 'fastify'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS } from '../../protocol/render/palette.js'
import { seatsUpTo } from '../../rules/seat.js'
import { packagePath } from '../../support/package-root.js'
import { UNCOUNTED } from '../limits.js'

const files = new Map<string, { type: string; content: Buffer }>()

function publish(name: string, type: string, content: Buffer | string): string {
  const path = `/assets/${createHash('sha256').update(content).digest('hex').slice(0, 10)}-${name}`
  files.set(path, { type, content: Buffer.from(content) })
  return path
}

const ofLibrary = (path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(path))
const own = (name: string): string => readFileSync(packagePath(`templates/assets/${name}`), 'utf8')

const SCRIPTS = { latin: 'U+0-17F,U+2000-206F,U+2190-2212', cyrillic: 'U+400-4FF,U+2116' }
const FACES = [
  ['PT Sans', 400, 'normal'],
  ['PT Sans', 400, 'italic'],
  ['PT Sans', 700, 'normal'],
  ['PT Serif', 700, 'normal'],
] as const

const fontFaces = FACES.flatMap(([family, weight, style]) =>
  Object.entries(SCRIPTS).map(([script, range]) => {
    const id = family.toLowerCase().replace(' ', '-')
    const name = `${id}-${script}-${weight}-${style}.woff2`
    const url = publish(name, 'font/woff2', ofLibrary(`@fontsource/${id}/files/${name}`))
    return `@font-face{font-family:'${family}';font-weight:${weight};font-style:${style};font-display:swap;src:url(${url});unicode-range:${range}}`
  }),
)

/** The pages take their colours from the blank. */
const colours = [
  `:root{--text:${NEUTRAL.pen};--faint:${FAINT};--rule:${HAIRLINE};--first:${inkOf(1).pen};--second:${inkOf(2).pen}}`,
  ...[0, ...seatsUpTo(6)].map(
    (seat) =>
      `${seat ? '' : ':root,'}.ink${seat}{--pen:${inkOf(seat).pen};--shade:${inkOf(seat).shade};--wash:${inkOf(seat).wash}}`,
  ),
  ...Object.entries(PAINTS).map(
    ([paint, { fill, letter }]) => `.${paint}{--paint:${fill};--on-paint:${letter}}`,
  ),
]

export const ASSETS = {
  style: publish(
    'style.css',
    'text/css; charset=utf-8',
    [...fontFaces, ...colours, own('style.css')].join('\n'),
  ),
  script: publish(
    'site.js',
    'text/javascript; charset=utf-8',
    `${ofLibrary('idiomorph/dist/idiomorph.min.js')};\n${own('site.js')}`,
  ),
  icon: publish('icon.svg', 'image/svg+xml', own('icon.svg')),
}

export const assetRoutes: FastifyPluginAsync = async (app) => {
  for (const [path, { type, content }] of files) {
    app.get(path, { config: UNCOUNTED }, (_, reply) =>
      reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(content),
    )
  }
}
