/** What a player who need not move now has planned: a held move, and conditional moves. */

import type { JSX } from 'preact'
import type { ConditionForm } from '../../../protocol/games/move-form.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import type { SelectOption } from '../forms/fields.js'
import { SelectField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import { GameForm, useRefused } from './game-form.js'

export function HeldMoveForm({ text }: { text: string }): JSX.Element {
  const words = useWords()
  return (
    <GameForm action="undo">
      <p class="notation">{text}</p>
      <p>
        <Button class="plain">{words.say('page.game.undo')}</Button>
      </p>
    </GameForm>
  )
}

const optionLabel = (text: string, options: readonly SelectOption[] = []): string =>
  options.find(({ value }) => value === text)?.label ?? text

function SavedLine({ line, form }: { line: ConditionalLine; form: ConditionForm }): JSX.Element {
  const words = useWords()
  const condition = optionLabel(line.if, form.conditions)
  const parts = line.play.split(' / ')
  const answer = parts.map((part, index) => optionLabel(part, form.parts[index]?.options))
  return (
    <GameForm action="uncondition" hidden={{ if: line.if }}>
      <p class="line">
        <span>{words.say('page.game.line', { if: condition, play: answer.join(' / ') })}</span>
        <Button class="plain">{words.say('page.game.remove')}</Button>
      </p>
    </GameForm>
  )
}

function NewLineForm({ form }: { form: ConditionForm }): JSX.Element {
  const words = useWords()
  const refused = useRefused('condition')
  return (
    <Fold id="new-condition" title={words.say('page.game.add-line')} open={Boolean(refused)}>
      <GameForm action="condition" entered={refused?.entered}>
        <p>{words.say('page.game.conditions-about')}</p>
        <SelectField name="if" label={words.say('page.game.if')} options={form.conditions} />
        {form.parts.map(({ label, options }, index) => (
          <SelectField name={`part${index}`} label={label} options={options} />
        ))}
        <Button class="plain">{words.say('page.game.add-line-button')}</Button>
      </GameForm>
    </Fold>
  )
}

interface ConditionsProps {
  readonly protocol: Protocol
  readonly lines: readonly ConditionalLine[]
}

export function ConditionalMoves({ protocol, lines }: ConditionsProps): JSX.Element | null {
  const words = useWords()
  const { ruleset, view } = protocol.game
  const form = presenterOf(ruleset).conditionForm?.(view, words)
  if (!form || form.parts.some(({ options }) => options.length === 0)) return null
  return (
    <section id="conditions">
      <h2>{words.say('page.game.conditions')}</h2>
      {lines.map((line) => (
        <SavedLine line={line} form={form} />
      ))}
      <NewLineForm form={form} />
    </section>
  )
}
