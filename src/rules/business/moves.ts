/** Reads, tries and prints a move, from the mover's view alone. */
import type { MoveRules } from '../ruleset.js'
import { previewAnswer } from './move-checks.js'
import { parseMove, printMove } from './notation.js'
import type { Business } from './state.js'

export const businessMoves: MoveRules<Business> = { parseMove, printMove, preview: previewAnswer }
