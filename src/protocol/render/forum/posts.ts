/** Cuts a long export into forum posts. */

const POST_BYTES = 65_535

/** A browser sends each line's end as two bytes. */
export const fitsInPost = (text: string): boolean =>
  Buffer.byteLength(text.replaceAll('\n', '\r\n')) <= POST_BYTES

export const joinPieces = (pieces: readonly string[]): string => pieces.join('\n')

/** A piece is never cut, so one that is too long by itself has a post alone. */
export function postsOf(pieces: readonly string[]): string[] {
  const posts: string[] = []
  for (const piece of pieces) {
    const last = posts.at(-1)
    const longer = last && joinPieces([last, piece])
    if (longer && fitsInPost(longer)) posts[posts.length - 1] = longer
    else posts.push(piece)
  }
  return posts
}
