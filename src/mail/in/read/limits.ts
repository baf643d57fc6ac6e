/** How large a letter may be. docs/limits.md states these figures. */
export const LETTER_LIMIT_MB = 10
export const LETTER_LIMIT = LETTER_LIMIT_MB * 1024 * 1024
export const TEXT_LIMIT_KB = 500

export const MIME_LIMITS = {
  maxHeadersSize: 256 * 1024,
  maxNestingDepth: 20,
  maxPartCount: 200,
  forceRfc822Attachments: true,
}

/** In characters. Marked quotations do not count. */
export const LONGEST_OWN_TEXT = 20_000
