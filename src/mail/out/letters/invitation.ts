import { isGuest } from '../../../accounts/account.js'
import { describeSet } from '../../../club/set-scores.js'
import type { GameHeading } from '../../../play/read/report.js'
import { LETTERS } from '../../../play/setup/sets.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { describeTimeControl } from '../../../protocol/phrases.js'
import type { Recipient } from '../../context.js'
import { type Block, code, type Letter, list, note, text } from '../letter.js'
import { linkTo } from './account.js'
import { gameFigures, gameLetter, pageButton } from './parts.js'

export function termsOf(game: GameHeading, { words, when }: Recipient): Block {
  const figures = {
    names: words.list(game.players.map(({ name }) => name)),
    options: [
      ...presenterOf(game.ruleset).describeOptions(game.options, words),
      ...describeSet(game, words),
    ].join(', '),
    clock: describeTimeControl(game.timeControl, words),
  }
  const deadline = game.status === 'invited' && game.reader?.deadline
  return list([
    ...[
      'players',
      'options',
      'clock',
      game.isPrivate ? 'private' : 'public',
      game.isRated ? 'rated' : 'unrated',
    ].map((key) => words.sayUnchecked(`letter.invitation.${key}`, figures)),
    ...(game.timeControl && !game.isCasual ? [words.say('letter.invitation.strict')] : []),
    ...(deadline ? [words.say('letter.invitation.until', { deadline: when(deadline) })] : []),
  ])
}

export const sealBlocks = ({ seal, set }: GameHeading, { words }: Recipient): Block[] => [
  ...[seal, ...set.laterSeals].map((each, at) =>
    code(
      `${words.say('letter.invitation.seal')}${set.gameCount > 1 ? ` ${LETTERS[at]}` : ''}`,
      each,
    ),
  ),
  note(words.say('letter.invitation.about-seal')),
]

export async function invitationLetter(game: GameHeading, recipient: Recipient): Promise<Letter> {
  const { words, context, account } = recipient
  const figures = {
    ...gameFigures(game, words),
    name: game.players[0]?.name ?? '',
    guest: account.name,
    site: context.publicUrl,
  }
  const say = (key: string): string => words.sayUnchecked(`letter.invitation.${key}`, figures)
  const kind = game.isRematch ? 'rematch' : 'invitation'
  const isNewcomer = isGuest(account) && !account.isNamed
  const welcome: Block[] = isNewcomer
    ? [
        ...(context.replyAddress ? [text(say('guest'))] : []),
        {
          kind: context.replyAddress ? 'link' : 'button',
          label: words.say('letter.join.button'),
          url: await linkTo('join', account.email, recipient),
        },
      ]
    : []
  const blocks = [
    text(words.say(`letter.${kind}.lead`, figures)),
    ...(isNewcomer ? [text(words.say(`${game.ruleset}.about`))] : []),
    termsOf(game, recipient),
    text(say(context.replyAddress ? 'by-reply' : 'by-page')),
    ...(isNewcomer ? welcome : pageButton(game, recipient)),
    ...sealBlocks(game, recipient),
  ]
  return gameLetter(game, recipient, words.say(`letter.${kind}.title`, figures), blocks, {
    purpose: 'invitation',
  })
}
