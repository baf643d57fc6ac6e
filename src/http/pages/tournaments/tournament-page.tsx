/** A tournament: its entrants or its tables, the organiser's decisions, and the forms. */

import type { JSX } from 'preact'
import {
  describeMarks,
  describeScoring,
  layOutTournament,
  roundsOf,
} from '../../../club/tournaments/cross-table.js'
import { describeAct } from '../../../club/tournaments/record.js'
import type { Entrant, Tournament } from '../../../club/tournaments/tournament.js'
import { finishOf, sidesIn } from '../../../club/tournaments/tournament.js'
import type { ScoreTable } from '../../../protocol/sheet/score-sheet.js'
import type { RefusedAction } from '../forms/entered.js'
import { refusedAt } from '../forms/entered.js'
import { PlayerLink, ThreadLink } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { ScoreFileLinks, ScoreTableView } from '../parts/score-table.js'
import { Fold, Paragraphs } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { describeFinish } from './announcement.js'
import type { TournamentAction } from './tournament-actions.js'
import { offeredActions } from './tournament-actions.js'
import type { TournamentFormProps } from './tournament-forms.js'
import { TournamentForm } from './tournament-forms.js'

function EntrantItem({ entrant: { name, team, status } }: { entrant: Entrant }): JSX.Element {
  const words = useWords()
  return (
    <li>
      <PlayerLink name={name} />
      {team && ` (${team})`}
      {status === 'invited' && ` — ${words.say('page.tournament.invited')}`}
      {status === 'withdrawn' && ` — ${words.say('page.tournament.withdrawn')}`}
    </li>
  )
}

function Entrants({ entrants }: Pick<Tournament, 'entrants'>): JSX.Element {
  const words = useWords()
  const count = entrants.filter(({ status }) => status === 'entered').length
  return (
    <>
      <h2>{words.say('page.tournament.entrants', { count })}</h2>
      <ul class="ruled">
        {entrants.map((entrant) => (
          <EntrantItem entrant={entrant} />
        ))}
      </ul>
    </>
  )
}

interface ResultsProps {
  readonly tournament: Tournament
  readonly tables: readonly ScoreTable[]
  readonly publicUrl: string
}

function Results({ tournament, tables, publicUrl }: ResultsProps): JSX.Element {
  const words = useWords()
  const { id, terms } = tournament
  // A knock-out's own tables are its rounds.
  const rounds = terms.kind === 'knock-out' ? [] : roundsOf(tournament, publicUrl, words)
  return (
    <>
      {tables.map((table) => (
        <ScoreTableView table={table} label={terms.name} />
      ))}
      <p>
        <small>{describeMarks(tournament, words).join(' ')}</small>
      </p>
      <ScoreFileLinks path={`/tournaments/${id}/table`} endings={['pdf', 'csv']} />
      <div class="panels">
        {rounds.map((table, index) => (
          <section id={`round-${index + 1}`}>
            <ScoreTableView table={table} label={terms.name} />
          </section>
        ))}
      </div>
    </>
  )
}

function OrganiserActs({
  tournament: { acts, entrants },
}: {
  tournament: Tournament
}): JSX.Element | null {
  const visit = useVisit()
  const { words } = visit
  if (acts.length === 0) return null
  return (
    <>
      <h2 id="record">{words.say('page.tournament.record')}</h2>
      <ul class="ruled">
        {acts.map((act) => (
          <li>
            <small>{localTime(act.at, visit)}</small>
            <br />
            {describeAct(entrants, act, words)}
          </li>
        ))}
      </ul>
    </>
  )
}

function FoldedForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  const { action, refused, gameToRule } = props
  const isRulingBegun = action === 'rule' && gameToRule !== undefined
  const title = words.say(`page.tournament.do.${action}`)
  return (
    <Fold id={action} title={title} open={Boolean(refused) || isRulingBegun}>
      <TournamentForm {...props} />
    </Fold>
  )
}

interface TournamentProps {
  readonly tournament: Tournament
  readonly publicUrl: string
  readonly gameToRule: string | undefined
  readonly refused: RefusedAction<TournamentAction> | undefined
}

export function TournamentPage(props: TournamentProps): JSX.Element {
  const { tournament, publicUrl, gameToRule, refused } = props
  const { words, account } = useVisit()
  const { terms, organiser, entrants, endedAt } = tournament
  const { details, tables } = layOutTournament(tournament, publicUrl, words)
  const [status, ...about] = details
  const hasForecast = !endedAt && sidesIn(tournament) >= 2
  const offered = offeredActions(tournament, account)
  const folded = offered.filter((action) => action !== 'enter')
  const formProps = (action: TournamentAction): TournamentFormProps => {
    return { tournament, action, gameToRule, refused: refusedAt(refused, action) }
  }
  const isRefusedFormGone = refused !== undefined && !offered.includes(refused.action)
  return (
    <Layout title={terms.name}>
      <p class="terms">
        {about.slice(0, 2).join(' · ')} · {words.say('page.tournament.organiser')}{' '}
        <PlayerLink name={organiser.name} />
        <ThreadLink url={terms.forum} />
      </p>
      {isRefusedFormGone && <ErrorNotice text={refused.error} />}
      <p class="lead">{status}</p>
      {hasForecast && <p>{describeFinish(finishOf(tournament), words)}</p>}
      {offered.includes('enter') && <TournamentForm {...formProps('enter')} />}
      {tables.length === 0 && <Entrants entrants={entrants} />}
      {tables.length > 0 && (
        <Results tournament={tournament} tables={tables} publicUrl={publicUrl} />
      )}
      <h2>{words.say('page.tournament.scoring')}</h2>
      <Paragraphs lines={describeScoring(terms, words)} />
      <OrganiserActs tournament={tournament} />
      <div class="folds">
        {folded.map((action) => (
          <FoldedForm {...formProps(action)} />
        ))}
      </div>
    </Layout>
  )
}
