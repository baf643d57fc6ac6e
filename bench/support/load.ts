/** A light HTTP client, since it shares the machine with what it measures. */
import { execFileSync } from 'node:child_process'
import { Agent, request } from 'node:http'
import type { Request } from './archive.js'

const agent = new Agent({ keepAlive: true })

/** Gives the milliseconds that it took. */
export function timed(url: string, { path, token, body }: Request): Promise<number> {
  const began = performance.now()
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  }
  const method = body === undefined ? 'GET' : 'POST'
  return new Promise((resolve, reject) => {
    const sent = request(url + path, { agent, headers, method }, (response) => {
      const status = Number(response.statusCode)
      if (status >= 300) reject(new Error(`${path} gave ${status}`))
      response.resume().on('end', () => resolve(performance.now() - began))
    })
    sent.on('error', reject).end(body)
  })
}

/** Each client takes a game and plays it through. Gives the time of each request. */
export async function playAll(
  url: string,
  games: readonly Request[][],
  clients: number,
): Promise<number[]> {
  const times: number[] = []
  const queue = games.values()
  const client = async (): Promise<void> => {
    for (const moves of queue) for (const move of moves) times.push(await timed(url, move))
  }
  await Promise.all(Array.from({ length: clients }, client))
  return times
}

export function residentMegabytes(pid: number): number {
  try {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024
  } catch {
    // It has ended.
    return 0
  }
}
