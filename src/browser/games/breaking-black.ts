import { breakingBlackPresenter } from '../../protocol/games/breaking-black/index.js'
import { breakingBlackMoves } from '../../rules/breaking-black/moves.js'
import { drawerFor } from '../move/draw.js'

export const draw = drawerFor({ rules: breakingBlackMoves, presenter: breakingBlackPresenter })
