/** How much can be brought at once. docs/limits.md states these figures. */
export const MAX_FILE_BYTES = 10_000_000
export const MAX_UNPACKED_BYTES = 50_000_000
export const MOST_GAMES = 5000
