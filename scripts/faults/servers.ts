/** The server processes of a run. A client tries them in turn until one answers. */
import { setTimeout as sleep } from 'node:timers/promises'
import { createTransport, type SendMailOptions } from 'nodemailer'
import { type Answer, Client } from '../support/client.js'
import { itemAt, type Member } from '../support/members.js'
import {
  type ServerProcess,
  startServerProcess,
  type Variables,
} from '../support/server-process.js'

const RETRY_IN = 500

export class Servers {
  /** What went wrong that the faults which were caused do not explain. */
  readonly problems: string[] = []
  readonly #folder: string
  #settings: Variables = {}
  #processes: ServerProcess[] = []
  #turn = 0

  constructor(folder: string) {
    this.#folder = folder
  }

  async start(settings: Variables, count: number): Promise<void> {
    this.#settings = { ...settings, SMTP_LISTEN: '127.0.0.1:0' }
    const starts = Array.from({ length: count }, () => this.#startOne())
    this.#processes = await Promise.all(starts)
  }

  #startOne(): Promise<ServerProcess> {
    return startServerProcess(this.#settings, this.#folder)
  }

  async killAndRestart(count: number): Promise<void> {
    const [code, signal] = await itemAt(this.#processes, count).stop('SIGKILL')
    if (signal !== 'SIGKILL') this.problems.push(`A server had ended by itself, with code ${code}`)
    const restarted = await this.#startOne()
    this.#processes[count % this.#processes.length] = restarted
  }

  startAgain(): Promise<void> {
    return this.start(this.#settings, this.#processes.length)
  }

  async stop(): Promise<void> {
    const exits = await Promise.all(this.#processes.map((each) => each.stop()))
    if (exits.some(([code]) => code !== 0)) this.problems.push('A server did not stop cleanly')
  }

  #next(): ServerProcess {
    return itemAt(this.#processes, this.#turn++)
  }

  /** `null` if the connection failed. */
  askOnce({ token }: Member, path: string, body?: object): Promise<Answer | null> {
    return new Client(this.#next().url, token)
      .send(body ? 'POST' : 'GET', path, body)
      .catch(() => null)
  }

  async ask(member: Member, path: string, body?: object): Promise<Answer> {
    for (; ; await sleep(RETRY_IN)) {
      const answer = await this.askOnce(member, path, body)
      if (answer?.status === 500) this.problems.push(`${path} gave 500`)
      if (answer && answer.status < 500) return answer
    }
  }

  /** Gives SMTP's code, or 0 if the connection failed. */
  mailOnce(letter: SendMailOptions): Promise<number> {
    return createTransport({ host: '127.0.0.1', port: this.#next().replyPort })
      .sendMail({ date: new Date(0), ...letter })
      .then(
        () => 250,
        ({ responseCode = 0 }) => responseCode,
      )
  }

  /** As a mail server would: the same letter again, until it is taken. */
  async mail(letter: SendMailOptions): Promise<void> {
    for (let code = await this.mailOnce(letter); code !== 250; code = await this.mailOnce(letter)) {
      if (code >= 500) this.problems.push(`A letter was refused for good, with ${code}`)
      await sleep(RETRY_IN)
    }
  }
}
