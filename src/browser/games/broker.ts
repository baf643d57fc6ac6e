import { brokerPresenter } from '../../protocol/games/broker/index.js'
import { brokerMoves } from '../../rules/broker/moves.js'
import { drawerFor } from '../move/draw.js'

export const draw = drawerFor({ rules: brokerMoves, presenter: brokerPresenter })
