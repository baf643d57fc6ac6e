import { aktsionerPresenter } from '../../protocol/games/aktsioner/index.js'
import { aktsionerMoves } from '../../rules/aktsioner/moves.js'
import { drawerFor } from '../move/draw.js'

export const draw = drawerFor({ rules: aktsionerMoves, presenter: aktsionerPresenter })
