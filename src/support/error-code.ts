/** The code that Node or a driver puts on an error, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string | undefined {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error
  return hasCode && error.code !== undefined ? String(error.code) : undefined
}
