/** Prisma hands a `contains` filter to LIKE as it is, where `%` and `_` would be wildcards. */
export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&')
