/** What each command of a letter does. The words for each are in `../read/command-words.ts`. */
import type { Part } from '../answer.js'
import type { CommandName } from '../read/command-words.js'
import { onHold, onLanguage, onLeave, onLetters, onName, onUnsubscribe, onZone } from './account.js'
import { onAnalysis } from './analysis.js'
import { onAnnounce, onAnnounceHelp, onCallOff } from './announce/index.js'
import { onEnter, onRating, onTable, onTournaments, onUnenter } from './club.js'
import type { CommandHandler } from './command.js'
import {
  onAccept,
  onDecline,
  onOffer,
  onProtocol,
  onResign,
  onResume,
  onSay,
  onTime,
} from './games.js'
import { onGames, onHelp, onPosition, onRules } from './help.js'
import { onInvite } from './invite.js'
import { onPuzzle } from './puzzle.js'
import { onTakeback } from './takeback.js'

/** For a command that only changes how the rest of its letter is taken. */
const nothingByItself = async (): Promise<Part | null> => null

export const COMMAND_HANDLERS: Readonly<Record<CommandName, CommandHandler>> = {
  try: nothingByItself,
  undo: nothingByItself,
  nonce: nothingByItself,
  yes: nothingByItself,
  no: nothingByItself,

  accept: onAccept,
  decline: onDecline,
  resign: onResign,
  resume: onResume,
  draw: (reply) => onOffer(reply, 'draw'),
  annul: (reply) => onOffer(reply, 'cancel'),
  takeback: onTakeback,
  protocol: onProtocol,
  position: onPosition,
  analysis: onAnalysis,
  say: onSay,
  time: onTime,
  invite: onInvite,
  rematch: (reply, argument, requests) => onInvite(reply, argument, requests, 'rematch'),

  leave: onLeave,
  hold: onHold,
  letters: onLetters,
  unsubscribe: onUnsubscribe,
  language: onLanguage,
  zone: onZone,
  name: onName,

  tournaments: onTournaments,
  enter: onEnter,
  unenter: onUnenter,
  table: onTable,
  announce: onAnnounce,
  'announce-help': onAnnounceHelp,
  'call-off': onCallOff,
  rating: onRating,
  puzzle: onPuzzle,

  games: onGames,
  rules: onRules,
  help: onHelp,
}
