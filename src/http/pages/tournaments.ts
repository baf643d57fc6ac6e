/** The list of tournaments, and each one's page with its forms. */
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Account } from '../../accounts/account.js'
import { plainLine } from '../../accounts/fields.js'
import {
  extend,
  mayRuleOn,
  reasonField,
  rule,
  settleStart,
  withdraw,
} from '../../club/tournaments/acts.js'
import {
  describeMarks,
  describeScoring,
  describeTerms,
  layOutTournament,
  roundsOf,
} from '../../club/tournaments/cross-table.js'
import { enter, inviteTo, isWelcome, mayOrganise, teamField } from '../../club/tournaments/entry.js'
import { describeAct } from '../../club/tournaments/record.js'
import {
  finishOf,
  listTournaments,
  nameIn,
  readTournament,
  sidesIn,
  type Tournament,
  type TournamentHeading,
} from '../../club/tournaments/tournament.js'
import { optional } from '../../protocol/excerpt.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { DAY } from '../../support/time.js'
import { cursorQuery, numberParams, type Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { enteredIn, type Field, type Form, read, refilled, submit } from './forms.js'
import type { Refused } from './game.js'
import { describeFinish, inviteesIn } from './new-tournament.js'
import { momentFor, pageWords, type Say, sayOn, sendPage } from './page.js'
import { signedIn } from './session.js'

/** No name holds an @. */
const DRAW = '@draw'

export function tournamentLines(
  tournaments: readonly TournamentHeading[],
  request: FastifyRequest,
): object[] {
  const words = pageWords(request)
  return tournaments.map(({ id, terms, status, startsAt, endedAt }) => ({
    href: `/tournaments/${id}`,
    title: terms.name,
    players: '',
    state: sayOn(request)(`tournament.status.${status}`, {
      date: words.date(endedAt ?? startsAt),
      entry: terms.entry,
    }),
    terms: `${words.say('scores.tournament', { id: String(id) })} · ${describeTerms(terms, words)[0]}`,
  }))
}

interface GameChoice {
  readonly value: string
  readonly label: string
  readonly players: readonly string[]
  readonly isRunning: boolean
  readonly mayBeRuled: boolean
}

const gamesOf = (tournament: Tournament): GameChoice[] =>
  tournament.matches.flatMap((match) => {
    const players = [match.oneId, match.otherId].map((id) => nameIn(tournament, id))
    const mayBeRuled = mayRuleOn(tournament, match)
    return match.games.map(({ id, reason }) => ({
      value: id,
      label: `${id}: ${players.join(' – ')}`,
      players,
      isRunning: !reason,
      mayBeRuled,
    }))
  })

/** The forms that this reader may use now, by their actions. A ruling's game is chosen first, and then its winner. */
function formsOf(
  tournament: Tournament,
  games: readonly GameChoice[],
  chosen: GameChoice | undefined,
  account: Account | null,
  say: Say,
): Record<string, Field[] | false> {
  const { status, terms, entrants } = tournament
  const own = entrants.find(({ accountId }) => accountId === account?.id)
  const isOrganiser = mayOrganise(tournament, account)
  const isEntry = status === 'entry'
  const reason: Field = { name: 'reason', type: 'text', isOptional: true }
  const select = (name: string, options: { value: string; label: string }[]): Field => ({
    name,
    type: 'select',
    options: [{ value: '', label: '—' }, ...options],
  })
  const running = games.filter(({ isRunning }) => isRunning)
  const named = (names: readonly string[]): { value: string; label: string }[] =>
    names.map((name) => ({ value: name, label: name }))
  const active = entrants.filter((each) => each.status !== 'withdrawn')
  return {
    enter:
      isEntry &&
      isWelcome(tournament, account) &&
      (terms.kind === 'teams' && !own ? [{ name: 'team', type: 'text' }] : []),
    leave: !tournament.endedAt && own?.status === 'entered' && [],
    invite: isOrganiser &&
      isEntry && [{ name: 'invite', type: 'lines', hint: say('field.invite-hint') }],
    start: isOrganiser && isEntry && [],
    extend: isOrganiser &&
      terms.clock !== null &&
      running.length > 0 && [
        select('game', running),
        { name: 'days', type: 'number', value: '3' },
        reason,
      ],
    rule:
      isOrganiser &&
      games.some(({ mayBeRuled }) => mayBeRuled) &&
      (chosen
        ? [
            { name: 'game', type: 'hidden', value: chosen.value },
            select('winner', [
              ...named(chosen.players),
              { value: DRAW, label: say('tournament.draw') },
            ]),
            reason,
          ]
        : [
            select(
              'game',
              games.filter(({ mayBeRuled }) => mayBeRuled),
            ),
          ]),
    withdraw: isOrganiser &&
      !tournament.endedAt &&
      active.length > 0 && [select('player', named(active.map(({ name }) => name))), reason],
    cancel: isOrganiser && isEntry && [reason],
  }
}

export const tournamentPages: Routes = async (app, { services }) => {
  async function send(reply: FastifyReply, id: number, refused?: Refused): Promise<FastifyReply> {
    const { request } = reply
    const words = pageWords(request)
    const say = sayOn(request)
    const tournament = await readTournament(services, id)
    const { terms, endedAt, status } = tournament
    const games = gamesOf(tournament)
    const asked = (refused?.at === 'rule' ? refused.entered : enteredIn(request.query)).game
    const chosen = games.find(({ value, mayBeRuled }) => value === asked && mayBeRuled)
    const forms = Object.entries(formsOf(tournament, games, chosen, request.account, say)).flatMap(
      ([at, fields]): (Form & { at: string })[] => {
        if (!fields) return []
        const failed = refused?.at === at ? refused : undefined
        const labelled = fields.map((field) =>
          field.name === 'game' ? { ...field, label: words.say('scores.game') } : field,
        )
        const about = words.has(`page.tournament.about.${at}`)
          ? [say(`tournament.about.${at}`, { status })]
          : []
        const form = {
          at,
          action: `/tournaments/${id}/${at}`,
          texts: about,
          button: say(`tournament.do.${at}`),
          error: failed?.error,
        }
        return [{ ...form, fields: failed ? refilled(labelled, failed.entered) : labelled }]
      },
    )
    return sendPage(reply, 'tournament', {
      title: terms.name,
      tournament,
      sheet: layOutTournament(tournament, services.publicUrl, words),
      rounds: terms.kind === 'knock-out' ? [] : roundsOf(tournament, services.publicUrl, words),
      chosen,
      isRuling: asked !== undefined,
      marks: describeMarks(tournament, words),
      finish: endedAt || sidesIn(tournament) < 2 ? '' : describeFinish(finishOf(tournament), words),
      scoring: describeScoring(terms, words),
      acts: tournament.acts.map((act) => ({
        when: momentFor(request)(act.at),
        text: describeAct(tournament.entrants, act, words),
      })),
      forms,
      error: forms.some(({ error }) => error) ? undefined : refused?.error,
    })
  }

  app.get('/tournaments', { schema: { querystring: cursorQuery } }, async (request, reply) => {
    const { tournaments, next } = await listTournaments(services, { ...request.query, limit: 20 })
    return sendPage(reply, 'tournaments', {
      title: sayOn(request)('tournament.list'),
      games: tournamentLines(tournaments, request),
      more: next && `?cursor=${next}`,
    })
  })
  app.get('/tournaments/:id', { schema: { params: numberParams } }, (request, reply) =>
    send(reply, request.params.id),
  )

  const reasonIn = (entered: Entered): string =>
    read({ reason: reasonField.default('') }, entered).reason
  const text = (name: string, entered: Entered): string =>
    read({ [name]: plainLine(40) }, entered)[name] ?? ''
  const actions: Record<string, (by: Account, id: number, entered: Entered) => Promise<void>> = {
    enter: (by, id, entered) =>
      enter(services, by, id, read({ team: optional(teamField) }, entered).team),
    leave: (by, id) => withdraw(services, by, id, by.name, ''),
    invite: (by, id, entered) => inviteTo(services, by, id, inviteesIn(entered)),
    start: (by, id) => settleStart(services, by, id, 'start', ''),
    cancel: (by, id, entered) => settleStart(services, by, id, 'cancellation', reasonIn(entered)),
    extend: (by, id, entered) =>
      extend(
        services,
        by,
        id,
        text('game', entered),
        read({ days: z.coerce.number().int() }, entered).days * DAY,
        reasonIn(entered),
      ),
    rule: (by, id, entered) =>
      rule(
        services,
        by,
        id,
        text('game', entered),
        entered.winner === DRAW ? null : text('winner', entered),
        reasonIn(entered),
      ),
    withdraw: (by, id, entered) =>
      withdraw(services, by, id, text('player', entered), reasonIn(entered)),
  }
  for (const [at, act] of Object.entries(actions)) {
    app.post(
      `/tournaments/:id/${at}`,
      { schema: { params: numberParams }, preHandler: signedIn },
      (request, reply) => {
        const { id } = request.params
        return submit(
          reply,
          (entered) =>
            act(accountOf(request), id, entered).then(
              () =>
                `/tournaments/${id}${['extend', 'rule', 'withdraw'].includes(at) ? '#record' : ''}`,
            ),
          (error, entered) => send(reply, id, { at, error, entered }),
        )
      },
    )
  }
}
