/** Cuts a long export into forum posts. */

const POST_BYTES = 65_535

/** A browser sends each line's end as two bytes. */
const sizeInPost = (text: string): number => Buffer.byteLength(text.replaceAll('\n', '\r\n'))

export const joinPieces = (pieces: readonly string[]): string => pieces.join('\n')

/** A piece, such as a game, is never cut, so one that is too long by itself has a post alone. */
export function postsOf(pieces: readonly string[]): string[] {
  const posts: string[] = []
  for (const piece of pieces) {
    const last = posts.at(-1)
    const longer = last && joinPieces([last, piece])
    if (longer && sizeInPost(longer) <= POST_BYTES) posts[posts.length - 1] = longer
    else posts.push(piece)
  }
  return posts
}
