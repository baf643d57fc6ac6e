/** What a page's stream sends when the page has changed. */
export interface PageEvent {
  readonly version: string
  /** A player gets the page itself, which saves a round trip. Anyone else fetches it. */
  readonly html?: string
}
