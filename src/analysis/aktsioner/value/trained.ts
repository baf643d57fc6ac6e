/** The evaluator and the quick player, with the weights that `npm run engine:train` wrote. */
import { Planner } from '../plans.js'
import { Evaluator } from './evaluator.js'
import { Network } from './network.js'
import FOR_MORE from './weights-more.json' with { type: 'json' }
import FOR_TWO from './weights-two.json' with { type: 'json' }

export const evaluator = new Evaluator({ two: new Network(FOR_TWO), more: new Network(FOR_MORE) })
export const planner = new Planner(evaluator)
