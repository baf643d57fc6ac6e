/** The forms of a tournament's page, one for each action. */

import type { ComponentChildren, JSX } from 'preact'
import { mayChangeKvabs } from '../../../club/tournaments/acts/organising.js'
import { nameIn, type Tournament } from '../../../club/tournaments/tournament.js'
import { parseGameId, printGameId } from '../../../play/game-id.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Words } from '../../../support/words.js'
import type { Refused } from '../forms/entered.js'
import type { SelectOption } from '../forms/fields.js'
import { CheckboxField, InputField, SelectField, TextAreaField } from '../forms/fields.js'
import type { HiddenValues } from '../forms/form.js'
import { Button, GetForm, PostForm } from '../forms/form.js'
import { ErrorNotice } from '../parts/notices.js'
import { useVisit, useWords } from '../site/visit.js'
import { kvabFields } from './announcement.js'
import { KvabScaleFields, RegulationsField } from './term-fields.js'
import type { RoundAction, TournamentAction, TournamentGame } from './tournament-actions.js'
import {
  activeEntrants,
  entrantFor,
  isPreviewed,
  NO_WINNER,
  retractableRulings,
  tournamentGames,
} from './tournament-actions.js'

export interface TournamentFormProps {
  readonly tournament: Tournament
  readonly action: TournamentAction
  readonly refused: Refused | undefined
  /** The game named for a ruling. It is empty while another is being chosen. */
  readonly gameToRule: string | undefined
}

const UNCHOSEN = { value: '', label: '—' }
/** Nobody can find a game in a longer list, so its number is typed. */
const MOST_GAMES_LISTED = 200

const gameLabel = ({ id, players, round, score }: TournamentGame, words: Words): string =>
  `${id}: ${words.versus(players)}${score && `, ${score}`} · ${words.say('scores.round', { round, left: 0 })}`
const nameOption = (name: string, words: Words): SelectOption => ({
  value: name,
  label: words.name(name),
})

function GameField({ games }: { games: readonly TournamentGame[] }): JSX.Element {
  const words = useWords()
  const label = words.say('scores.game')
  if (games.length > MOST_GAMES_LISTED) {
    const hint = words.say('page.tournament.game-hint', { game: games[0]?.id ?? '' })
    return <InputField name="game" label={label} hint={hint} />
  }
  const options = games.map((game) => ({ value: game.id, label: gameLabel(game, words) }))
  return <SelectField name="game" label={label} options={[UNCHOSEN, ...options]} />
}

interface ActionFormProps extends Pick<TournamentFormProps, 'tournament' | 'refused'> {
  readonly action: TournamentAction | RoundAction
  readonly hidden?: HiddenValues
  /** What its fields hold at first. */
  readonly usual?: Entered
  readonly children?: ComponentChildren
}

export function ActionForm(props: ActionFormProps): JSX.Element {
  const { tournament, action, refused, hidden, usual, children } = props
  const { words, idempotencyKey } = useVisit()
  const asksFirst = isPreviewed(action) && !(action === 'leave' && tournament.status === 'entry')
  const aboutKey = `page.tournament.about.${action}` as const
  return (
    <PostForm
      action={`/tournaments/${tournament.id}/${action}`}
      hidden={{ ...hidden, key: idempotencyKey }}
      entered={refused?.entered ?? usual}
    >
      <ErrorNotice text={refused?.error} />
      {words.has(aboutKey) && <p>{words.say(aboutKey, { status: tournament.status })}</p>}
      {children}
      <Button class={action === 'enter' && tournament.status === 'entry' ? undefined : 'plain'}>
        {words.say(asksFirst ? 'page.tournament.preview.ask' : `page.tournament.do.${action}`)}
      </Button>
    </PostForm>
  )
}

function EnterForm(props: TournamentFormProps): JSX.Element {
  const { tournament } = props
  const { account } = useVisit()
  // One who was invited has a team already.
  const needsTeam = tournament.terms.kind === 'teams' && !entrantFor(tournament, account)
  return <ActionForm {...props}>{needsTeam && <InputField name="team" />}</ActionForm>
}

function InviteForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  return (
    <ActionForm {...props}>
      <TextAreaField name="invite" hint={words.say('page.field.invite-hint')} rows={3} />
    </ActionForm>
  )
}

function ExtendForm(props: TournamentFormProps): JSX.Element {
  const running = tournamentGames(props.tournament).filter(({ isRunning }) => isRunning)
  return (
    <ActionForm {...props}>
      <GameField games={running} />
      <InputField name="days" type="number" value="3" />
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

/** A ruling takes two steps: its game is chosen first, and then the winner. */
function RulingForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  const { tournament, refused, gameToRule } = props
  const path = `/tournaments/${tournament.id}`
  const games = tournamentGames(tournament).filter(({ mayBeRuled }) => mayBeRuled)
  const key = parseGameId(gameToRule?.trim() ?? '')
  const game = key && games.find(({ id }) => id === printGameId(key))
  if (!game) {
    const error = gameToRule
      ? words.say('page.tournament.no-game-to-rule', { text: gameToRule })
      : undefined
    return (
      <GetForm action={`${path}#rule`} entered={refused?.entered}>
        <ErrorNotice text={refused?.error ?? error} />
        <GameField games={games} />
        <Button class="plain">{words.say('page.move.next')}</Button>
      </GetForm>
    )
  }
  const draw = { value: NO_WINNER, label: words.say('page.tournament.draw') }
  return (
    <>
      <p>
        <b>{gameLabel(game, words)}</b> ·{' '}
        <a href={`${path}?game=#rule`}>{words.say('page.tournament.other-game')}</a>
      </p>
      <ActionForm {...props} hidden={{ game: game.id }}>
        <SelectField
          name="winner"
          options={[UNCHOSEN, ...game.players.map((name) => nameOption(name, words)), draw]}
        />
        <InputField name="reason" isOptional />
      </ActionForm>
    </>
  )
}

function WithdrawForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  const players = activeEntrants(props.tournament).map(({ name }) => nameOption(name, words))
  return (
    <ActionForm {...props}>
      <SelectField name="player" options={[UNCHOSEN, ...players]} />
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

function RetractForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  const players = new Map(tournamentGames(props.tournament).map((game) => [game.id, game.players]))
  const options = retractableRulings(props.tournament).map(({ id, game, playerId }) => {
    const name = nameIn(props.tournament, playerId)
    const ruling = name ? words.say('scores.ruled-win', { name }) : words.say('scores.ruled-draw')
    return {
      value: String(id),
      label: `${game} (${words.versus(players.get(game ?? '') ?? [])}): ${ruling}`,
    }
  })
  return (
    <ActionForm {...props}>
      <SelectField name="act" options={[UNCHOSEN, ...options]} />
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

function AppointForm(props: TournamentFormProps): JSX.Element {
  const words = useWords()
  const hint = words.say('page.field.arbiter-hint')
  return (
    <ActionForm {...props}>
      <InputField name="arbiter" value={props.tournament.arbiter?.name} hint={hint} isOptional />
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

function AmendForm(props: TournamentFormProps): JSX.Element {
  const { account } = useVisit()
  const { regulations, forum = '', kvabs } = props.tournament.terms
  return (
    <ActionForm {...props} usual={{ regulations, forum, ...kvabFields(kvabs) }}>
      <RegulationsField />
      <InputField name="forum" isOptional />
      {account && mayChangeKvabs(props.tournament, account) && (
        <>
          <CheckboxField name="givesKvabs" />
          <KvabScaleFields />
        </>
      )}
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

function ReasonForm(props: TournamentFormProps): JSX.Element {
  return (
    <ActionForm {...props}>
      <InputField name="reason" isOptional />
    </ActionForm>
  )
}

const FORMS: Record<TournamentAction, (props: TournamentFormProps) => JSX.Element> = {
  enter: EnterForm,
  leave: ReasonForm,
  invite: InviteForm,
  start: ReasonForm,
  extend: ExtendForm,
  rule: RulingForm,
  withdraw: WithdrawForm,
  retract: RetractForm,
  appoint: AppointForm,
  amend: AmendForm,
  cancel: ReasonForm,
}

export function TournamentForm(props: TournamentFormProps): JSX.Element {
  const Form = FORMS[props.action]
  return <Form {...props} />
}
