/** Cuts tokens into sentences, and sentences into clauses. */
import { hasKind, type Token } from './tokens.js'

const ENDS_SENTENCE = ['stop', 'question']
const ENDS_CLAUSE = ['comma', 'semicolon', 'colon', 'bracket', 'pause', 'and']
/** After one of these, a sentence goes on in the next line. */
const LEAVES_OPEN = ['colon', 'comma', 'stroke', 'and', 'pause']

function cutBefore(
  tokens: readonly Token[],
  begins: (token: Token, previous: Token) => boolean,
): Token[][] {
  const pieces: Token[][] = []
  for (const [at, token] of tokens.entries()) {
    const previous = tokens[at - 1]
    if (!previous || begins(token, previous)) pieces.push([])
    pieces.at(-1)?.push(token)
  }
  return pieces
}

function beginsSentence(token: Token, previous: Token): boolean {
  if (ENDS_SENTENCE.includes(previous.kind)) return !ENDS_SENTENCE.includes(token.kind)
  if (token.kind === 'restatement') return true
  if (token.line === previous.line || LEAVES_OPEN.includes(previous.kind)) return false
  return token.line > previous.line + 1 || /^\p{Lu}/u.test(token.text)
}

export const sentencesOf = (tokens: readonly Token[]): Token[][] =>
  cutBefore(tokens, beginsSentence)

export const linesOf = (tokens: readonly Token[]): Token[][] =>
  cutBefore(tokens, (token, previous) => token.line !== previous.line)

export function clausesOf(sentence: readonly Token[]): Token[][] {
  return cutBefore(sentence, (token, previous) => {
    const endsLeadIn = previous.kind === 'play' && token.kind === 'dash'
    return token.line !== previous.line || endsLeadIn || hasKind([previous], ...ENDS_CLAUSE)
  })
}
