/**
 * Sends generated and damaged input to a server of its own, whose heap is capped.
 * None may give a 500, a crash or a hang.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { inspect, parseArgs } from 'node:util'
import { createTransport } from 'nodemailer'
import { openDatabase } from '../../src/db/database.js'
import { SECOND } from '../../src/support/time.js'
import { bytesOf, Client } from '../support/client.js'
import { scratchFolder, startCluster } from '../support/cluster.js'
import { MailCatcher } from '../support/mail-catcher.js'
import { enrolMembers, itemAt, JWT_SECRET } from '../support/members.js'
import { startServerProcess } from '../support/server-process.js'
import { Dice } from './dice.js'
import { type Input, letter, move, protocol, request, type World } from './inputs.js'
import { oversize } from './oversize.js'
import { setStage } from './stage.js'
import { Visitor } from './visitor.js'

const { values } = parseArgs({
  options: {
    inputs: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
  },
})
const INPUTS_A_STAGE = 1000
const AT_ONCE = 4
const A_HANG = 20 * SECOND

const databaseUrl = await (await startCluster()).createDatabase('club')
const { db } = await openDatabase({ databaseUrl, dataDir: '' })
const mail = await new MailCatcher().start()
const replyAddresses = new Map<string, string[]>()
mail.take = ({ recipient, replyTo }) => {
  const earlier = replyAddresses.get(recipient) ?? []
  replyAddresses.set(recipient, [replyTo?.[0]?.address ?? '', ...earlier.slice(0, 10)])
}
const settings = {
  NODE_OPTIONS: '--max-old-space-size=512',
  DATABASE_URL: databaseUrl,
  JWT_SECRET,
  RATE_LIMIT: 'off',
  LOG_LEVEL: 'warn',
  SMTP_URL: mail.url,
  MAIL_REPLY_ADDRESS: 'move@club.example',
  SMTP_LISTEN: '127.0.0.1:0',
}
const server = await startServerProcess(settings, scratchFolder())
const smtp = createTransport({
  host: '127.0.0.1',
  port: server.replyPort,
  pool: true,
  socketTimeout: A_HANG,
})
const visitor = new Visitor()

/** Gives HTTP's status or SMTP's code; 0 if none came. */
async function send(input: Input): Promise<number> {
  try {
    if ('raw' in input) {
      const { raw, from, to } = input
      await smtp.sendMail({ raw, envelope: { from, to } })
      return 250
    }
    const response = await fetch(server.url + input.path, {
      ...input,
      body: typeof input.body === 'object' ? Buffer.from(input.body) : input.body,
      redirect: 'manual',
      signal: AbortSignal.timeout(A_HANG),
    })
    const text = String(await bytesOf(response))
    const isPage = response.headers.get('content-type')?.startsWith('text/html')
    if (isPage) visitor.learn(input.path, response, text)
    return response.status
  } catch (error) {
    return Object(error).responseCode ?? 0
  }
}

const KINDS = {
  request,
  protocol,
  move,
  letter,
  page: (world: World): Input => visitor.next(world),
}
const MIX = [
  'request',
  'request',
  'request',
  'request',
  'protocol',
  'protocol',
  'move',
  'move',
  'letter',
  'page',
] as const
const counts = new Map(MIX.map((kind) => [kind, { sent: 0, taken: 0 }]))
const dice = new Dice(Number(values.seed))
const document = (await new Client(server.url).get('/openapi.json')).body
let failures = 0
let slowest = 0

function fail(cause: string, input?: Input): void {
  if (++failures <= 20) console.error(cause, input ? inspect(input, { maxStringLength: 600 }) : '')
}

async function worldAt(done: number): Promise<World> {
  const keeper = itemAt(await enrolMembers(db, 1, `s${done}k`), 0)
  await db.account.update({ where: { id: keeper.id }, data: { isKeeper: true } })
  // The keeper of the stage before may have closed the club.
  await db.clubSetting.deleteMany()
  const stage = await setStage(server.url, await enrolMembers(db, 3, `s${done}m`), keeper)
  // Their first notices must not wait behind all the letters to the stage before.
  await db.job.deleteMany({ where: { accountId: { notIn: stage.members.map(({ id }) => id) } } })
  return { dice, stage, document, replyAddresses }
}

async function sendOversize(world: World): Promise<void> {
  const writer = itemAt(world.stage.members, 0)
  while (!replyAddresses.has(writer.email)) await sleep(100)
  for (const [what, input, expected] of oversize(world)) {
    const began = performance.now()
    const code = await send(input)
    console.log(`${what}: ${code} in ${(performance.now() - began).toFixed(0)} ms`)
    if (code !== expected) fail(`That should have been ${expected}.`)
  }
}

async function sendOne(kind: keyof typeof KINDS, world: World): Promise<void> {
  const input = KINDS[kind](world)
  const began = performance.now()
  const code = await send(input)
  slowest = Math.max(slowest, performance.now() - began)
  const { sent = 0, taken = 0 } = counts.get(kind) ?? {}
  counts.set(kind, { sent: sent + 1, taken: taken + Number(code < 400) })
  const isOurFault = code === 0 || code === 451 || code >= 500
  if (isOurFault) fail(`A ${kind} got ${code || 'no answer'}:`, input)
}

/** A letter that cannot be written, or an analysis that throws, shows only in the log. */
function warningsIn(output: string): Set<string> {
  const lines = output.split('\n').filter((line) => line.startsWith('{'))
  // Stopping the server cuts the analysis in hand short.
  const unexpected = lines.filter((line) => !line.includes('Terminating worker'))
  const particulars = /"(time|reqId|job|retryAt)":"[^"]*",?/g
  return new Set(unexpected.map((line) => line.replace(particulars, '')))
}

const first = await worldAt(0)
await sendOversize(first)

for (let done = 0; done < Number(values.inputs); done += INPUTS_A_STAGE) {
  const world = done === 0 ? first : await worldAt(done)
  const queue = Array.from({ length: INPUTS_A_STAGE }, () => dice.pick(MIX)).values()
  const client = async (): Promise<void> => {
    for (const kind of queue) await sendOne(kind, world)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, client))
  if ((done + INPUTS_A_STAGE) % 10_000 === 0) console.log(`${done + INPUTS_A_STAGE} inputs`)
}

smtp.close()
const [exitCode] = await server.stop()
if (exitCode !== 0) fail('The server crashed.')
for (const line of warningsIn(server.output)) fail(line)
for (const [kind, { sent, taken }] of counts) {
  console.log(`${kind}: ${sent} sent, ${taken} of them accepted`)
  if (sent > 0 && taken === 0) fail(`No ${kind} got past the first checks, so none tested much.`)
}
const verdict = failures > 0 ? `${failures} failed.` : 'No 500, crash or hang.'
console.log(`The slowest answer took ${slowest.toFixed(0)} ms. ${verdict}`)
process.exit(Math.sign(failures))
