/** Chooses the format, the number of players and the rules. */

import type { JSX } from 'preact'
import { openingsOf, type Table, usualStart } from '../../../club/archive/explorer.js'
import { FORMATS } from '../../../club/archive/search.js'
import { formatIn } from '../../../club/archive/terms.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { range } from '../../../protocol/lists.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { errorOf, orFault } from '../../../protocol/text/lines.js'
import type { Words } from '../../../support/words.js'
import { filledFields } from '../forms/entered.js'
import { SelectField } from '../forms/fields.js'
import { Button, GetForm, type HiddenValues } from '../forms/form.js'
import { formatLabel } from '../parts/game-phrases.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'

export interface ChosenTable {
  readonly table: Table
  readonly start: Protocol
  /** Why the table that was asked for cannot be, in which case it is the usual one. */
  readonly error?: string
}

export function chooseTable({ format, seats, options }: Table, words: Words): ChosenTable {
  const table = { format, seats, options }
  const start = orFault(() => usualStart(table, words))
  if (!('fault' in start)) return { table, start }
  return { table: {}, start: usualStart({}, words), error: errorOf(start.fault).explain(words) }
}

const termsOf = ({ game }: Protocol, words: Words): string[] =>
  presenterOf(game.ruleset).describeOptions(game.setup.options, words)

export function TablePicker({
  chosen: { table, start, error },
  hidden,
}: {
  chosen: ChosenTable
  hidden?: HiddenValues
}): JSX.Element {
  const words = useWords()
  const say = words.under('page.theory')
  const formats = FORMATS.map((value) => ({ value, label: formatLabel(value) }))
  const seats = range(2, 6).map((count) => ({
    value: String(count),
    label: say('seats', { count }),
  }))
  const variants = openingsOf(start).variants.map((value) => {
    const [, ...differences] = termsOf(usualStart({ options: value }, words), words)
    return { value, label: differences.join(', ') }
  })
  const terms = [...termsOf(start, words), say('seats', { count: start.names.length })].join(', ')
  const entered = filledFields({ ...table, format: formatIn(start.game.setup.options) })
  return (
    <Fold id="table" title={say('table', { terms })} open={Boolean(error)}>
      <ErrorNotice text={error} />
      <GetForm class="filters" entered={entered} hidden={hidden}>
        <SelectField name="format" options={formats} />
        <SelectField name="seats" options={seats} />
        <SelectField
          name="options"
          options={[{ value: '', label: say('usual') }, ...variants]}
          isOptional
        />
        <Button class="plain">{say('choose')}</Button>
      </GetForm>
    </Fold>
  )
}
