/** A round: its pairs, its post for the forum, and for the arbiter its unfinished games. */
import type { JSX } from 'preact'
import type { Tournament } from '../../../club/tournaments/tournament.js'
import {
  describeUnfinished,
  SLOW_SHARE,
  type UnfinishedGame,
} from '../../../club/tournaments/unfinished.js'
import type { ScoreSheet } from '../../../protocol/sheet/score-sheet.js'
import { type RefusedAction, refusedAt } from '../forms/entered.js'
import { InputField, SelectField } from '../forms/fields.js'
import { ErrorNotice } from '../parts/notices.js'
import { ScoreFileLinks, ScoreTableView } from '../parts/score-table.js'
import { Paragraphs } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { gamePath } from '../site/paths.js'
import { useWords } from '../site/visit.js'
import type { RoundAction } from './tournament-actions.js'
import { ActionForm } from './tournament-forms.js'

/** A game's field is this and its id. It holds the winner's place in the pair, `draw`, or `none`. */
export const RULING_FIELD = 'ruling.'

function RulingField({ game, isDue }: { game: UnfinishedGame; isDue: boolean }): JSX.Element {
  const words = useWords()
  const names = game.players.map(({ name }) => name)
  const options = [
    ...names.map((name, index) => ({
      value: String(index),
      label: words.say('page.tournament.wins', { name }),
    })),
    { value: 'draw', label: words.say('page.tournament.draw') },
    { value: 'none', label: words.say('page.tournament.play-on') },
  ]
  const proposed =
    game.proposedWinner === null ? 'draw' : String(names.indexOf(game.proposedWinner))
  return (
    <li>
      <a href={gamePath(game.id)}>{game.id}</a> <b>{words.versus(names)}</b>
      <SelectField
        name={RULING_FIELD + game.id}
        label={describeUnfinished(game, words)}
        options={options}
        value={isDue ? proposed : 'none'}
      />
    </li>
  )
}

interface RoundProps {
  readonly tournament: Tournament
  readonly round: number
  readonly sheet: ScoreSheet
  /** Empty for all but those who run the tournament. */
  readonly unfinished: readonly UnfinishedGame[]
  /** Its deadline has passed. */
  readonly isDue: boolean
  readonly refused: RefusedAction<RoundAction> | undefined
}

function ArbiterForms({ tournament, round, unfinished, isDue, refused }: RoundProps): JSX.Element {
  const say = useWords().under('page.tournament')
  const propsOf = (action: RoundAction): Parameters<typeof ActionForm>[0] => {
    return { tournament, action, hidden: { round }, refused: refusedAt(refused, action) }
  }
  return (
    <div class="forms">
      <h2>{say('do.extend-round')}</h2>
      <ActionForm {...propsOf('extend-round')}>
        <InputField name="days" type="number" value="1" />
        <InputField name="reason" isOptional />
      </ActionForm>
      <h2>{say('do.rule-unfinished')}</h2>
      <ActionForm {...propsOf('rule-unfinished')}>
        {!isDue && <p class="warning">{say('not-due')}</p>}
        <p>{say('proposals', { share: 100 * SLOW_SHARE })}</p>
        <ul class="ruled rulings">
          {unfinished.map((game) => (
            <RulingField game={game} isDue={isDue} />
          ))}
        </ul>
        <InputField name="reason" isOptional />
      </ActionForm>
    </div>
  )
}

export function RoundPage(props: RoundProps): JSX.Element {
  const words = useWords()
  const { tournament, round, sheet, unfinished, refused } = props
  const path = `/tournaments/${tournament.id}`
  const [pairs, ...standings] = sheet.tables
  return (
    <Layout title={sheet.title}>
      <p class="terms">
        <a href={path}>{words.say('letter.tournament.open')}</a>
      </p>
      <Paragraphs lines={sheet.details} />
      {pairs && <ScoreTableView table={pairs} label={sheet.title} />}
      {unfinished.length > 0 ? <ArbiterForms {...props} /> : <ErrorNotice text={refused?.error} />}
      {standings.map((table) => (
        <ScoreTableView table={table} label={sheet.title} />
      ))}
      <p>
        <small>{sheet.notes.join(' ')}</small>
      </p>
      <h2>{words.say('page.tournament.round-post')}</h2>
      <ScoreFileLinks path={`${path}/rounds/${round}/post`} endings={['pdf']} />
    </Layout>
  )
}
