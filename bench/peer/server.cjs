// boardgame.io on PostgreSQL, with a game whose move only takes a card from a hand.
const { Server } = require('boardgame.io/server')
const { PostgresStore } = require('bgio-postgres')

const perColour = (value) => ({ blue: value, red: value, yellow: value, green: value })
const newSeat = () => ({ cash: 0, shares: perColour(1), hand: Array(10).fill('+100r') })

const game = {
  name: 'cards',
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: () => ({ prices: perColour(100), seats: [newSeat(), newSeat()] }),
  moves: {
    play({ G, playerID }) {
      G.seats[playerID].hand.pop()
    },
  },
}

async function main() {
  const db = new PostgresStore(process.argv[2], { logging: false })
  const server = Server({ games: [game], origins: ['*'], db })
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } })
  if (!appServer.listening) await new Promise((ready) => appServer.once('listening', ready))
  process.send(`http://127.0.0.1:${appServer.address().port}`)
}

process.on('disconnect', () => process.exit())
main()
