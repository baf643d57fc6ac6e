/** Styles, the script and the fonts. Each is named by its content, so browsers may keep it. */

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { FastifyPluginAsync } from 'fastify'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS } from '../../../protocol/render/palette.js'
import { RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import { seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import { LANGUAGES, type Language } from '../../../support/language.js'
import { packagePath } from '../../../support/package-root.js'
import { UNCOUNTED } from '../../limits.js'

const UNICODE_RANGES = { latin: 'U+0-17F,U+2000-206F,U+2190-2212', cyrillic: 'U+400-4FF,U+2116' }
const FACES = [
  { family: 'PT Sans', weight: 400, style: 'normal' },
  { family: 'PT Sans', weight: 400, style: 'italic' },
  { family: 'PT Sans', weight: 700, style: 'normal' },
  { family: 'PT Serif', weight: 700, style: 'normal' },
]

const files = new Map<string, { type: string; content: Buffer }>()

/** Gives the path at which the file will be served. */
function publish(name: string, type: string, content: Buffer | string): string {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 10)
  const path = `/assets/${hash}-${name}`
  files.set(path, { type, content: Buffer.from(content) })
  return path
}

const readLibraryFile = (path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(path))

const readOwnFile = (name: string): string =>
  readFileSync(packagePath(`templates/assets/${name}`), 'utf8')

function cssRule(selector: string, properties: Record<string, string | number>): string {
  const declarations = Object.entries(properties).map(([name, value]) => `${name}:${value}`)
  return `${selector}{${declarations.join(';')}}`
}

const fontRules = FACES.flatMap(({ family, weight, style }) =>
  Object.entries(UNICODE_RANGES).map(([alphabet, range]) => {
    const id = family.toLowerCase().replace(' ', '-')
    const name = `${id}-${alphabet}-${weight}-${style}.woff2`
    const url = publish(name, 'font/woff2', readLibraryFile(`@fontsource/${id}/files/${name}`))
    return cssRule('@font-face', {
      'font-family': `'${family}'`,
      'font-weight': weight,
      'font-style': style,
      'font-display': 'swap',
      src: `url(${url})`,
      'unicode-range': range,
    })
  }),
)

function inkRule(selector: string, seat: number): string {
  const { pen, shade, wash } = inkOf(seat)
  return cssRule(selector, { '--pen': pen, '--shade': shade, '--wash': wash })
}

/** The pages take their colours from the blank. */
const colourRules = [
  cssRule(':root', {
    '--text': NEUTRAL.pen,
    '--faint': FAINT,
    '--rule': HAIRLINE,
    '--first': inkOf(1).pen,
    '--second': inkOf(2).pen,
  }),
  inkRule(':root,.ink0', 0),
  ...seatsUpTo(6).map((seat) => inkRule(`.ink${seat}`, seat)),
  ...Object.entries(PAINTS).map(([paint, { fill, letter }]) =>
    cssRule(`.${paint}`, { '--paint': fill, '--on-paint': letter }),
  ),
]

const styleSheet = [...fontRules, ...colourRules, readOwnFile('style.css')].join('\n')

const publishScript = (name: string): string =>
  publish(name, 'text/javascript; charset=utf-8', readFileSync(packagePath(`dist/browser/${name}`)))

const rulesScripts = new Map<string, string>()
for (const id of RULESET_IDS) {
  for (const language of LANGUAGES) {
    rulesScripts.set(`${id}.${language}`, publishScript(`${id}.${language}.js`))
  }
}

/** Only the newest version of a game's rules has a script. The server draws the older ones. */
export function rulesScriptOf(game: SeenGame, language: Language): string | undefined {
  const isNewest = rulesetOf(game.ruleset).version === game.rulesVersion
  return isNewest ? rulesScripts.get(`${game.ruleset}.${language}`) : undefined
}

export const ASSETS = {
  style: publish('style.css', 'text/css; charset=utf-8', styleSheet),
  script: publishScript('site.js'),
  icon: publish('icon.svg', 'image/svg+xml', readOwnFile('icon.svg')),
}

export const assetRoutes: FastifyPluginAsync = async (app) => {
  for (const [path, { type, content }] of files) {
    app.get(path, { config: UNCOUNTED }, (_, reply) =>
      reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(content),
    )
  }
}
