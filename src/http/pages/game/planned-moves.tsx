/** What a player who need not move now has planned: a held move, and conditional moves. */

import type { JSX } from 'preact'
import { tryOnView } from '../../../play/turns/trial.js'
import type { ConditionForm } from '../../../protocol/games/move-form.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { atSeat } from '../../../rules/seat.js'
import type { SelectOption } from '../forms/fields.js'
import { SelectField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import { GameForm } from './game-form.js'
import { useRefused } from './game-layout.js'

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

interface LineProps {
  readonly form: ConditionForm
  /** Who plays the awaited card, where that can be more than one opponent. */
  readonly name: string | null
}

function SavedLine({ line, form, name }: LineProps & { line: ConditionalLine }): JSX.Element {
  const words = useWords()
  const condition = optionLabel(line.if, form.conditions)
  const parts = line.play.split(' / ')
  const answer = parts.map((part, index) => optionLabel(part, form.parts[index]?.options))
  const figures = { if: condition, play: answer.join(' / ') }
  const text = name
    ? words.say('page.game.line-named', { ...figures, name })
    : words.say('page.game.line', figures)
  return (
    <GameForm action="uncondition" hidden={{ if: line.if }}>
      <p class="line">
        <span>{text}</span>
        <Button class="plain">{words.say('page.game.remove')}</Button>
      </p>
    </GameForm>
  )
}

function NewLineForm({ form, name }: LineProps): JSX.Element {
  const words = useWords()
  const refused = useRefused('condition')
  const about = name
    ? words.say('page.game.conditions-about-named', { name })
    : words.say('page.game.conditions-about')
  const ifLabel = name ? words.say('page.game.if-named', { name }) : words.say('page.game.if')
  return (
    <Fold id="new-condition" title={words.say('page.game.add-line')} open={Boolean(refused)}>
      <GameForm action="condition" entered={refused?.entered}>
        <p>{about}</p>
        <SelectField name="if" label={ifLabel} options={form.conditions} />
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
  /** The text of the reader's held move, which the lines are to follow. */
  readonly held: string | undefined
}

function viewAfterHeld({ game }: Protocol, held: string | undefined): unknown {
  const trial = held ? tryOnView(rulesetOf(game.ruleset, game.rulesVersion), game.view, held) : null
  return trial?.ok ? trial.value.preview.view : game.view
}

export function ConditionalMoves({ protocol, lines, held }: ConditionsProps): JSX.Element | null {
  const words = useWords()
  const { game, names } = protocol
  const form = presenterOf(game.ruleset).conditionForm?.(viewAfterHeld(protocol, held), words)
  if (!form || form.parts.some(({ options }) => options.length === 0)) return null
  const name = names.length > 2 ? atSeat(names, form.after) : null
  return (
    <section id="conditions">
      <h2>{words.say('page.game.conditions')}</h2>
      {lines.map((line) => (
        <SavedLine line={line} form={form} name={name} />
      ))}
      <NewLineForm form={form} name={name} />
    </section>
  )
}
