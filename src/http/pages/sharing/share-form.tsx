/** The form that chooses how much of a game to copy for a forum, and in what shape. */

import type { JSX } from 'preact'
import { z } from 'zod'
import { downloadQuery } from '../../download.js'
import { CheckboxField, SelectField } from '../forms/fields.js'
import { Button, HiddenFields } from '../forms/form.js'
import { useWords } from '../site/visit.js'

const SHARE_KINDS = ['table', 'stock', 'md', 'png', 'svg', 'link', 'embed'] as const

/** It is checked later, so that a bad range comes back in the form. */
const rangeEnd = z.string().trim().max(20).optional()

export const shareQuery = downloadQuery.extend({
  after: z.string().optional(),
  from: rangeEnd,
  to: rangeEnd,
  as: z.enum(SHARE_KINDS).default('table'),
})
export type ShareQuery = z.infer<typeof shareQuery>

interface ShareFormProps {
  /** The game's own address. */
  readonly path: string
  readonly turnLabels: readonly string[]
  readonly turn: number | undefined
  readonly chosen: Partial<ShareQuery>
  readonly isProblem?: boolean | undefined
}

function RangeField({
  end,
  turnLabels,
  chosen,
}: ShareFormProps & { end: 'from' | 'to' }): JSX.Element {
  const words = useWords()
  const value = chosen[end] ?? ''
  const labels = new Set(['', ...turnLabels, value])
  const noLimit = words.say(`page.share.no-${end}`)
  const options = [...labels].map((label) => ({ value: label, label: label || noLimit }))
  return (
    <SelectField
      name={end}
      label={words.say(`page.share.${end}`)}
      options={options}
      value={value}
      isOptional
    />
  )
}

export function ShareForm(props: ShareFormProps): JSX.Element {
  const words = useWords()
  const say = words.under('page.share')
  const { path, turn, chosen } = props
  const kinds = SHARE_KINDS.map((value) => ({ value, label: say(`kind.${value}`) }))
  return (
    <form id="share-form" action={`${path}/share`} data-copied={say('copied')}>
      <HiddenFields values={{ after: turn }} />
      <SelectField name="as" label={say('as')} options={kinds} value={chosen.as} />
      <div class="filters">
        <RangeField {...props} end="from" />
        <RangeField {...props} end="to" />
      </div>
      <CheckboxField
        name="annotated"
        label={say('annotated')}
        value="true"
        isTicked={chosen.annotated}
      />
      <CheckboxField
        name="names"
        label={say('names')}
        value="hide"
        isTicked={chosen.names === 'hide'}
      />
      <CheckboxField
        name="hands"
        label={say('hands')}
        value="hide"
        isTicked={chosen.hands === 'hide'}
      />
      {props.isProblem && (
        <CheckboxField
          name="answer"
          label={say('answer')}
          value="hide"
          isTicked={chosen.answer === 'hide'}
        />
      )}
      <p class="buttons">
        <Button>{say('copy')}</Button>
        <output />
      </p>
    </form>
  )
}
