/** Installs boardgame.io in a temporary folder, starts it, and plays on it. */
import { execFileSync, fork } from 'node:child_process'
import { type EventEmitter, once } from 'node:events'
import { cpSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { scratchFolder } from '../../scripts/support/cluster.js'
import { itemAt } from '../../scripts/support/members.js'
import { packagePath } from '../../src/support/package-root.js'

const TURNS = 20

interface Seat {
  readonly playerID: string
  readonly credentials: string
  readonly socket: EventEmitter & { close(): void }
}

export interface Peer {
  /** Sets so many games up, and gives what plays each one through. */
  start(count: number): Promise<(() => Promise<number>)[]>
  /** Closes the connections of the games so far. */
  leave(): void
  stop(): void
}

/** It answers a move by sending the new state, which it does before it has stored it. */
function move(
  matchID: string,
  { playerID, credentials, socket }: Seat,
  turn: number,
): Promise<void> {
  const action = {
    type: 'MAKE_MOVE',
    payload: { type: 'play', args: ['-40y b'], playerID, credentials },
  }
  return new Promise((resolve) => {
    const onUpdate = (_: string, state: { _stateID: number }): void => {
      if (state._stateID <= turn) return
      socket.off('update', onUpdate)
      resolve()
    }
    socket.on('update', onUpdate)
    socket.emit('update', action, turn, matchID, playerID)
  })
}

export async function startPeer(databaseUrl: string): Promise<Peer> {
  const folder = scratchFolder()
  cpSync(packagePath('bench/peer'), folder, { recursive: true })
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--legacy-peer-deps'], {
    cwd: folder,
  })
  const connect = createRequire(join(folder, 'server.cjs'))('socket.io-client')
  const env = { NODE_ENV: 'production' }
  const child = fork(join(folder, 'server.cjs'), [databaseUrl], {
    env,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const [url] = await once(child, 'message')
  const allSeats: Seat[] = []

  async function post(path: string, body: object): Promise<Record<string, string>> {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }
    return Object(await (await fetch(`${url}/games/cards/${path}`, request)).json())
  }

  async function startGame(): Promise<() => Promise<number>> {
    const { matchID = '' } = await post('create', { numPlayers: 2 })
    const joined: Omit<Seat, 'socket'>[] = []
    for (const playerID of ['0', '1']) {
      const { playerCredentials = '' } = await post(`${matchID}/join`, {
        playerID,
        playerName: playerID,
      })
      joined.push({ playerID, credentials: playerCredentials })
    }
    // It loses a join that races with a connection, so nobody connects until both have joined.
    const seats: Seat[] = []
    for (const seat of joined) {
      const socket = connect(`${url}/cards`, { transports: ['websocket'], forceNew: true })
      await new Promise((synced) =>
        socket.once('sync', synced).emit('sync', matchID, seat.playerID, seat.credentials, 2),
      )
      seats.push({ ...seat, socket })
    }
    allSeats.push(...seats)
    return async () => {
      for (let turn = 0; turn < TURNS; turn++) await move(matchID, itemAt(seats, turn), turn)
      return TURNS
    }
  }

  return {
    async start(count) {
      const games: (() => Promise<number>)[] = []
      while (games.length < count) games.push(await startGame())
      return games
    },
    leave() {
      for (const { socket } of allSeats.splice(0)) socket.close()
    },
    stop: () => child.disconnect(),
  }
}
