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
  return new Promise((answered, failed) => {
    request(
      url + path,
      { agent, headers, method: body === undefined ? 'GET' : 'POST' },
      (response) => {
        if (Number(response.statusCode) >= 300)
          failed(new Error(`${path} gave ${response.statusCode}`))
        response.resume().on('end', () => answered(performance.now() - began))
      },
    )
      .on('error', failed)
      .end(body)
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

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN

export function residentMegabytes(pid: number): number {
  try {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024
  } catch {
    // It has ended.
    return 0
  }
}
