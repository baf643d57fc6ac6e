/** A tournament: its entrants or its tables, the organiser's decisions, and the forms. */

import type { JSX } from 'preact'
import {
  describeDeadlines,
  describeKvabsWon,
  describeMarks,
  describeScoring,
  describeStatus,
  describeTerms,
  mainTables,
} from '../../../club/tournaments/cross-table.js'
import { mayOrganise } from '../../../club/tournaments/entry.js'
import { describeActIn } from '../../../club/tournaments/record.js'
import { calendarTables, roundTables } from '../../../club/tournaments/round-tables.js'
import type { TableSource } from '../../../club/tournaments/tables.js'
import type { Entrant, Tournament } from '../../../club/tournaments/tournament.js'
import {
  finishOf,
  sidesIn,
  standingRulings,
  unfinishedIn,
} from '../../../club/tournaments/tournament.js'
import type { RefusedAction } from '../forms/entered.js'
import { refusedAt } from '../forms/entered.js'
import { LinkList, PlayerLink, ThreadLink } from '../parts/links.js'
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

function Results({ source }: { source: TableSource }): JSX.Element {
  const { tournament, words } = source
  const { id, terms } = tournament
  // A knock-out's own tables are its rounds.
  const tables = terms.kind === 'knock-out' ? [] : mainTables(source).tables
  const rounds = (
    <div class="panels">
      {roundTables(source).map((table, index) => (
        <section id={`round-${index + 1}`}>
          <ScoreTableView table={table} label={terms.name} />
          <a href={`/tournaments/${id}/rounds/${index + 1}`}>
            {words.say('page.tournament.round-page')}
          </a>
        </section>
      ))}
    </div>
  )
  return (
    <>
      {tables.map((table) => (
        <ScoreTableView table={table} label={terms.name} />
      ))}
      {tables.length === 0 && rounds}
      <p>
        <small>{describeMarks(tournament, words).join(' ')}</small>
      </p>
      <Paragraphs lines={describeKvabsWon(tournament, words)} />
      <ScoreFileLinks path={`/tournaments/${id}/table`} endings={['pdf', 'csv']} />
      {tables.length > 0 && rounds}
    </>
  )
}

function Calendar({ source }: { source: TableSource }): JSX.Element | null {
  const { tournament, publicUrl, words } = source
  const [table] = calendarTables(source)
  if (!table) return null
  const file = `${publicUrl}/tournaments/${tournament.id}/calendar.ics?lang=${words.language}`
  const say = words.under('scores.calendar')
  return (
    <section id="calendar">
      <ScoreTableView table={table} label={table.heading} />
      <p>
        {describeDeadlines(tournament.terms, words)} {say('plan')}
      </p>
      <p class="buttons">
        <a class="button plain" href={file.replace(/^https?:/, 'webcal:')}>
          {say('subscribe')}
        </a>
        <a class="button plain" href={file}>
          {say('file')}
        </a>
      </p>
    </section>
  )
}

/** The deadline of each round in play. Those who run the tournament are led to its unfinished games. */
function OpenRounds({ tournament, now }: { tournament: Tournament; now: Date }): JSX.Element {
  const visit = useVisit()
  const say = visit.words.under('page.tournament')
  const open = tournament.rounds.filter(({ number }) => unfinishedIn(tournament, number).length > 0)
  const shown = open.filter(({ deadline }, index) => index === 0 || deadline < now)
  const lines = shown.map(({ number: round, deadline }) => (
    <p class={deadline < now ? 'warning' : undefined}>
      {say(deadline < now ? 'round-overdue' : 'round-due', {
        round,
        deadline: localTime(deadline, visit),
      })}{' '}
      {mayOrganise(tournament, visit.account) && (
        <a href={`/tournaments/${tournament.id}/rounds/${round}`}>{say('to-unfinished')}</a>
      )}
    </p>
  ))
  return <>{lines}</>
}

function Regulations({ text }: { text: string }): JSX.Element | null {
  const words = useWords()
  if (!text) return null
  return (
    <>
      <h2>{words.say('page.field.regulations')}</h2>
      <p class="typed">{text}</p>
    </>
  )
}

function ActList({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const visit = useVisit()
  const { words } = visit
  const { acts } = tournament
  if (acts.length === 0) return null
  const standing = new Set(standingRulings(acts))
  return (
    <>
      <h2 id="record">{words.say('page.tournament.record')}</h2>
      <ul class="ruled">
        {acts.toReversed().map((act) => {
          const text = describeActIn(tournament, act, words)
          return (
            <li>
              <small>{localTime(act.at, visit)}</small>
              <br />
              {act.kind === 'ruling' && !standing.has(act) ? <s>{text}</s> : text}
            </li>
          )
        })}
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
  readonly now: Date
  readonly gameToRule: string | undefined
  readonly refused: RefusedAction<TournamentAction> | undefined
}

export function TournamentPage(props: TournamentProps): JSX.Element {
  const { tournament, publicUrl, now, gameToRule, refused } = props
  const { words, account } = useVisit()
  const { id, terms, organiser, arbiter, entrants, matches, endedAt } = tournament
  const source = { tournament, publicUrl, words }
  const about = [words.say('scores.tournament', { id: String(id) }), ...describeTerms(terms, words)]
  const hasForecast = !endedAt && sidesIn(tournament) >= 2
  const offered = offeredActions(tournament, account)
  const folded = offered.filter((action) => action !== 'enter')
  const isOfficial = offered.includes('amend')
  const formProps = (action: TournamentAction): TournamentFormProps => {
    return { tournament, action, gameToRule, refused: refusedAt(refused, action) }
  }
  const isRefusedFormGone = refused !== undefined && !offered.includes(refused.action)
  return (
    <Layout title={terms.name}>
      <p class="terms">
        {about.join(' · ')} · {words.say('page.tournament.organiser')}{' '}
        <PlayerLink name={organiser.name} />
        {arbiter && ` · ${words.say('page.tournament.arbiter')} `}
        {arbiter && <PlayerLink name={arbiter.name} />}
        <ThreadLink url={terms.forum} />
      </p>
      {isRefusedFormGone && <ErrorNotice text={refused.error} />}
      <p class="lead">{describeStatus(tournament, words)}</p>
      <OpenRounds tournament={tournament} now={now} />
      {hasForecast && <p>{describeFinish(finishOf(tournament), terms, words)}</p>}
      {offered.includes('enter') && <TournamentForm {...formProps('enter')} />}
      {isOfficial && (
        <p>
          <a href="#acts">{words.say('page.tournament.acts')}</a>
        </p>
      )}
      {matches.length > 0 ? <Results source={source} /> : <Entrants entrants={entrants} />}
      {!endedAt && <Calendar source={source} />}
      <Regulations text={terms.regulations} />
      <h2>{words.say('page.tournament.scoring')}</h2>
      <Paragraphs lines={describeScoring(terms, words)} />
      <ActList tournament={tournament} />
      {isOfficial && <h2 id="acts">{words.say('page.tournament.acts')}</h2>}
      <div class="folds">
        {folded.map((action) => (
          <FoldedForm {...formProps(action)} />
        ))}
      </div>
      {account && (
        <LinkList
          links={[{ href: `/tournaments/new?from=${id}`, text: words.say('page.tournament.copy') }]}
        />
      )}
    </Layout>
  )
}
