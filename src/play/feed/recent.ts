/** The part of a feed that is news to its reader. */
import type { GameReport } from '../read/report.js'
import type { FeedEntry } from './entries.js'

/** The whole feed is on the game's page. */
const MOST_RECENT = 6

/**
 * These are told better elsewhere: a step with its effects by the briefing, an open offer with its
 * answers, and the start and the result by the game's state.
 */
const TOLD_ELSEWHERE: readonly FeedEntry['kind'][] = [
  'started',
  'move',
  'resign',
  'timeout',
  'bankrupt',
  'resume',
  'offer-made',
  'offer-agreed',
  'draw',
  'ruling',
  'finished',
]

/** A player has seen all that came before their last move, unless it was played for them. */
function lastLook({ feed, seen }: GameReport): number {
  const reader = seen?.reader ?? null
  return feed.findLastIndex(({ kind, seat }, index) => {
    const isConditional = feed[index - 1]?.kind === 'plan-played'
    return kind === 'move' && (reader === null || (seat === reader && !isConditional))
  })
}

export function recentEntries(game: GameReport): FeedEntry[] {
  const since = game.feed.slice(lastLook(game) + 1)
  const news = since.filter(({ kind }) => !TOLD_ELSEWHERE.includes(kind))
  // Talk between the others must not crowd out what became of the reader's own moves.
  const isOwn = ({ kind }: FeedEntry): boolean => kind === 'sealed' || kind.startsWith('plan-')
  const latestOwn = news.filter(isOwn).slice(-MOST_RECENT)
  const latest = news.slice(-MOST_RECENT)
  return news.filter((entry) => latest.includes(entry) || latestOwn.includes(entry))
}
