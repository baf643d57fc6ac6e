import { businessPresenter } from '../../protocol/games/business/index.js'
import { businessMoves } from '../../rules/business/moves.js'
import { drawerFor } from '../move/draw.js'

export const draw = drawerFor({ rules: businessMoves, presenter: businessPresenter })
