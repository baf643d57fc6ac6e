/** The blank with its legend, its files, and the ways to take it to a forum. */

import type { JSX } from 'preact'
import { joinPresent } from '../../../protocol/lists.js'
import { BlankView } from '../../../protocol/render/html/blank.js'
import { classes } from '../../../protocol/render/html/classes.js'
import type { Grid, Sheet } from '../../../protocol/sheet/sheet.js'
import { filledPart } from '../../../protocol/sheet/sheet.js'
import { filledFields } from '../forms/entered.js'
import { InputField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { Fold } from '../parts/text.js'
import { ShareForm } from '../sharing/share-form.js'
import { useWords } from '../site/visit.js'
import { GameForm, useGamePage } from './game-form.js'
import { useRefused } from './game-layout.js'

const FILE_ENDINGS = ['pdf', 'txt', 'json', 'png', 'svg']
const ANNOTATED_ENDINGS = ['pdf', 'txt']

function Legend({ legend }: Pick<Sheet, 'legend'>): JSX.Element {
  return (
    <ul class="legend">
      {legend.map(({ sample, text }) => (
        <li>
          <span>
            {sample.runs.map((run) => (
              <>
                <span class={classes(run.mark, run.style)}>{run.text}</span>{' '}
              </>
            ))}
          </span>
          {text}
        </li>
      ))}
    </ul>
  )
}

function Downloads({ hasAnnotations, answer }: BlankSectionProps): JSX.Element {
  const words = useWords()
  const { path } = useGamePage()
  const addressOf = (ending: string, annotated = false): string => {
    const query = new URLSearchParams(
      filledFields({ annotated, answer: answer === 'hide' && answer }),
    )
    return joinPresent([`${path}/protocol.${ending}`, String(query)], '?')
  }
  return (
    <>
      <p class="buttons">
        <span>{words.say('page.download')}:</span>
        {FILE_ENDINGS.map((ending) => (
          <a class="button plain" href={addressOf(ending)}>
            {ending.toUpperCase()}
          </a>
        ))}
      </p>
      {hasAnnotations && (
        <p class="buttons">
          {ANNOTATED_ENDINGS.map((ending) => (
            <a class="button plain" href={addressOf(ending, true)}>
              {words.say('page.study.annotated', { file: ending.toUpperCase() })}
            </a>
          ))}
        </p>
      )}
    </>
  )
}

function ThreadForm({ forum }: { forum: string | null }): JSX.Element {
  const words = useWords()
  const refused = useRefused('thread')
  return (
    <Fold id="thread" title={words.say('page.share.name-thread')} open={Boolean(refused)}>
      <GameForm action="thread" entered={refused?.entered}>
        <InputField name="forum" value={forum ?? ''} isOptional />
        <Button class="plain">{words.say('page.save')}</Button>
      </GameForm>
    </Fold>
  )
}

interface BlankSectionProps {
  readonly sheet: Sheet
  /** The rows to show, which stop early if the page shows an earlier turn. */
  readonly grid: Grid
  /** The turn that a shared link opens at, if not the last. */
  readonly turn?: number
  readonly mayCopy: boolean
  /** For a problem: whether the page shows its answer. */
  readonly answer?: 'show' | 'hide' | undefined
  readonly mayNameThread: boolean
  readonly hasAnnotations?: boolean
}

export function BlankSection(props: BlankSectionProps): JSX.Element {
  const { sheet, grid, turn, mayCopy, mayNameThread, answer } = props
  const words = useWords()
  const { path } = useGamePage()
  return (
    <>
      <h2>{words.say('sheet.blank')}</h2>
      <BlankView grid={filledPart(grid)} words={words} />
      <Legend legend={sheet.legend} />
      <Downloads {...props} />
      <div class="folds">
        {mayCopy && (
          <Fold id="share" title={words.say('page.share.title')}>
            <ShareForm
              path={path}
              turnLabels={sheet.turns}
              turn={turn}
              chosen={{ annotated: true, answer }}
              isProblem={answer !== undefined}
            />
          </Fold>
        )}
        {mayNameThread && <ThreadForm forum={sheet.forum} />}
      </div>
    </>
  )
}
