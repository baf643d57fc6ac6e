/** A table of results, and the links that save it. */

import type { JSX } from 'preact'
import { range } from '../../../protocol/lists.js'
import { classes } from '../../../protocol/render/html/classes.js'
import type { Score, ScoreTable } from '../../../protocol/sheet/score-sheet.js'
import { useWords } from '../site/visit.js'

/** A guess for readers without the script, which measures the table. */
const MOST_COLUMNS_ON_A_PHONE = 6

function ScoreCell({ score, isName }: { score: Score; isName: boolean | undefined }): JSX.Element {
  const { text, link, look } = score
  return <td class={classes(look, isName && 'name')}>{link ? <a href={link}>{text}</a> : text}</td>
}

interface TableProps {
  readonly table: ScoreTable
  /** Names the table for a screen reader, if it has no heading. */
  readonly label: string
}

export function ScoreTableView({ table, label }: TableProps): JSX.Element {
  const words = useWords()
  const { heading, columns, rows } = table
  const fits = columns.length <= MOST_COLUMNS_ON_A_PHONE
  const look = classes('scores', columns.length === 3 && 'pairs')
  return (
    <>
      {heading && <h2>{heading}</h2>}
      <p class={classes('scrolls', fits && 'fits')}>{words.say('page.table-scrolls')}</p>
      {/* biome-ignore lint/a11y: a box that scrolls must be reachable by keyboard */}
      <div class={look} tabindex={0} role="group" aria-label={heading || label}>
        <table class="figures">
          <thead>
            <tr>
              {columns.map(({ text, isName }) => (
                <th class={classes(isName && 'name')}>{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {row.map((score, index) => (
                  <ScoreCell score={score} isName={columns[index]?.isName} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  )
}

const BBCODE_DIALECTS = ['table', 'stock'] as const
type Dialect = (typeof BBCODE_DIALECTS)[number]
export type PostCounts = Readonly<Record<Dialect, number>>

interface FilesProps {
  /** The address of the files, without an ending. */
  readonly path: string
  readonly endings: readonly ('pdf' | 'csv' | 'txt')[]
  /** How many forum posts the BBCode takes, if it may be more than one. */
  readonly postCounts?: PostCounts
}

interface CopyProps {
  readonly path: string
  readonly dialect: Dialect
  readonly count: number
}

/** A button for each post. */
function CopyLinks({ path, dialect, count }: CopyProps): JSX.Element {
  const say = useWords().under('page.share')
  const kind = say(`kind.${dialect}`)
  const whole = { href: `${path}.bbcode?dialect=${dialect}`, label: kind }
  const parts = range(1, count).map((part) => ({
    href: `${whole.href}&part=${part}`,
    label: say('part', { kind, part, count }),
  }))
  const links = count > 1 ? parts : [whole]
  return (
    <>
      {links.map(({ href, label }) => (
        <a class="button plain" data-copied={say('copied')} href={href}>
          {label}
        </a>
      ))}
    </>
  )
}

export function ScoreFileLinks({ path, endings, postCounts }: FilesProps): JSX.Element {
  return (
    <p class="buttons">
      {endings.map((ending) => (
        <a class="button plain" href={`${path}.${ending}`}>
          {ending.toUpperCase()}
        </a>
      ))}
      {BBCODE_DIALECTS.map((dialect) => (
        <CopyLinks path={path} dialect={dialect} count={postCounts?.[dialect] ?? 1} />
      ))}
      <output />
    </p>
  )
}
