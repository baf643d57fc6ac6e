/** A game's whole rules, as its page and the letter give them. */
import type { RulesetId } from '../rules/ruleset.js'
import type { Words } from '../support/words.js'
import type { Panel } from './games/presenter.js'
import { presenterOf } from './games/presenters.js'

interface Section {
  readonly title: string
  readonly lines: readonly string[]
}

export interface Rulebook {
  readonly about: string
  readonly sections: readonly Section[]
  /** The game's cards or tables. */
  readonly panels: readonly Panel[]
}

/** In the sentence `rulebook`, an empty line parts sections, and each begins with its title. */
function readSection(paragraph: string): Section {
  const [title = '', ...lines] = paragraph.split('\n')
  return { title, lines }
}

export function rulebookOf(game: RulesetId, words: Words): Rulebook {
  const sections = words.say(`${game}.rulebook`).split('\n\n').map(readSection)
  const notation = {
    title: words.say('page.rules.by-letter'),
    lines: words.say(`${game}.by-letter`).split('\n'),
  }
  return {
    about: words.say(`${game}.about`),
    sections: [...sections, notation],
    panels: presenterOf(game).reference(words),
  }
}
