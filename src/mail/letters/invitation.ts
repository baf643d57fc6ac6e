import type { GameReport } from '../../play/report.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import { presenterOf } from '../../protocol/presenters.js'
import { type Letter, list, note, text } from '../letter.js'
import { gameFigures, pageButton, type Reader } from './parts.js'

export function invitationLetter(game: GameReport, reader: Reader): Letter {
  const { words, publicUrl } = reader
  const figures = { ...gameFigures(game, words), name: game.players[0]?.name ?? '', site: publicUrl }
  const say = (key: string): string => words.say(`letter.invitation.${key}`, figures)
  const terms = [
    words.say('letter.invitation.players', { names: words.list(game.players.map(({ name }) => name)) }),
    words.say('letter.invitation.options', {
      options: presenterOf(game.ruleset).describeOptions(game.options, words).join(', '),
    }),
    words.say('letter.invitation.clock', { clock: describeTimeControl(game.timeControl, words) }),
    say(game.isPrivate ? 'private' : 'public'),
  ]
  return {
    subject: say('subject'),
    title: say('title'),
    blocks: [
      text(say('lead')),
      list(terms),
      text(say('by-api')),
      ...pageButton(game, reader),
      { kind: 'code', label: say('seal'), text: game.seal },
      note(say('about-seal')),
    ],
  }
}
