/** The invitation to a game or a rematch: its terms, how to answer, and the seals of its deals. */
import { isGuest } from '../../../accounts/account.js'
import { describeSet } from '../../../club/matches/set-scores.js'
import type { GameHeading } from '../../../play/read/report.js'
import { LETTERS } from '../../../play/setup/sets.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { describeTimeControl } from '../../../protocol/phrases.js'
import type { Recipient } from '../../context.js'
import { type Block, code, type Letter, list, note, text } from '../letter.js'
import { linkTo } from './account.js'
import { gameFigures, gameLetter, pageButton } from './parts.js'

export function termsOf(game: GameHeading, { words, when }: Recipient): Block {
  const say = words.under('letter.invitation')
  const names = game.players.map(({ name }) => name)
  const options = [
    ...presenterOf(game.ruleset).describeOptions(game.options, words),
    ...describeSet(game, words),
  ]
  const terms = [
    say('players', { names: words.list(names) }),
    say('options', { options: options.join(', ') }),
    say('clock', { clock: describeTimeControl(game.timeControl, words) }),
    say(game.isPrivate ? 'private' : 'public'),
    say(game.isRated ? 'rated' : 'unrated'),
  ]
  if (game.timeControl && !game.isCasual) terms.push(say('strict'))
  const deadline = game.status === 'invited' && game.reader?.deadline
  if (deadline) terms.push(say('until', { deadline: when(deadline) }))
  return list(terms)
}

export function sealBlocks({ seal, set }: GameHeading, { words }: Recipient): Block[] {
  const label = words.say('letter.invitation.seal')
  const labelAt = (index: number): string =>
    set.gameCount > 1 ? `${label} ${LETTERS[index]}` : label
  const seals = [seal, ...set.laterSeals].map((each, index) => code(labelAt(index), each))
  return [...seals, note(words.say('letter.invitation.about-seal'))]
}

/** The button leads to the board. Where replies are taken, a guest can also play by them alone. */
async function joinBlocks(game: GameHeading, recipient: Recipient): Promise<Block[]> {
  const { words, context, account } = recipient
  const say = words.under('letter.invitation')
  const link = await linkTo('join', account.email, recipient)
  const button: Block = { kind: 'button', label: say('join'), url: `${link}&game=${game.id}` }
  const onPage = [text(say('by-link')), button]
  if (!context.replyAddress) return onPage
  const welcome = account.isNamed ? [] : [text(say('guest', { guest: account.name }))]
  return [...onPage, text(say('or-by-reply')), ...welcome]
}

export async function invitationLetter(game: GameHeading, recipient: Recipient): Promise<Letter> {
  const { words, context, account } = recipient
  const kind = game.isRematch ? 'rematch' : 'invitation'
  const inviter = game.players[0]?.name ?? ''
  const say = words.under(`letter.${kind}`, { ...gameFigures(game, words), name: inviter })
  const howToAnswer = context.replyAddress ? 'by-reply' : 'by-page'
  const forMember = [
    text(words.say(`letter.invitation.${howToAnswer}`)),
    ...pageButton(game, recipient),
  ]
  const isNewcomer = isGuest(account) && !account.isNamed
  const blocks = [
    text(say('lead')),
    ...(isNewcomer ? [text(words.say(`${game.ruleset}.about`))] : []),
    termsOf(game, recipient),
    ...(isGuest(account) ? await joinBlocks(game, recipient) : forMember),
    ...sealBlocks(game, recipient),
  ]
  return gameLetter(game, recipient, say('title'), blocks, { purpose: 'invitation' })
}
