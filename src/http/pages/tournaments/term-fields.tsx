/** The fields of those terms that can also be changed later. */
import type { JSX } from 'preact'
import { LONGEST_REGULATIONS } from '../../../club/tournaments/terms.js'
import { InputField, TextAreaField } from '../forms/fields.js'
import { useWords } from '../site/visit.js'

export function RegulationsField(): JSX.Element {
  return <TextAreaField name="regulations" rows={5} maxLength={LONGEST_REGULATIONS} isOptional />
}

export function KvabScaleFields(): JSX.Element {
  const words = useWords()
  return (
    <>
      <InputField name="kvabsWin" type="number" step={0.25} />
      <InputField name="kvabsDraw" type="number" step={0.25} />
      <InputField name="kvabsPlaces" hint={words.say('page.field.kvabsPlaces-hint')} isOptional />
    </>
  )
}
