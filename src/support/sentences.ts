/** Reads `templates/words/<language>/*.yaml`, whose sentences are in ICU message syntax. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import type { Language } from './language.js'
import { packagePath } from './package-root.js'

/** `[[key]]` stands for another sentence, which gets the same figures. */
const INCLUSION = /\[\[([\w.-]+)]]/g
/** A name that starts with `_` is a form that one language needs. It can only be included. */
const FRAGMENT = /(?:^|\.)_/

type Tree = string | { readonly [key: string]: Tree }

function flatten(tree: Tree, path: readonly string[]): [string, string][] {
  if (typeof tree === 'string') return [[path.join('.'), tree]]
  return Object.entries(tree).flatMap(([key, branch]) => flatten(branch, [...path, key]))
}

/** Each sentence by its key, with those that it includes written out. */
export function loadSentences(
  language: Language,
  root: string = packagePath('templates/words'),
): Map<string, string> {
  const folder = join(root, language)
  const trees = readdirSync(folder).map((file) => parse(readFileSync(join(folder, file), 'utf8')))
  const written = new Map(trees.flatMap((tree) => flatten(tree, [])))
  const expand = (key: string): string => {
    const source = written.get(key)
    if (source === undefined) throw new Error(`templates/words/${language} has no sentence ${key}`)
    return source.replace(INCLUSION, (_, included: string) => expand(included))
  }
  const keys = [...written.keys()].filter((key) => !FRAGMENT.test(key))
  return new Map(keys.map((key) => [key, expand(key)]))
}
