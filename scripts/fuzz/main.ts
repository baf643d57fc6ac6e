/** Throws generated and damaged input at a server of its own, whose heap is capped. None may give a 500, a crash or a hang. */
import { setTimeout as sleep } from 'node:timers/promises'
import { inspect, parseArgs } from 'node:util'
import { createTransport } from 'nodemailer'
import { openDatabase } from '../../src/db/database.js'
import { SECOND } from '../../src/support/time.js'
import { Client } from '../support/client.js'
import { scratchFolder, startCluster } from '../support/cluster.js'
import { MailCatcher } from '../support/mail-catcher.js'
import { enrolMembers, JWT_SECRET } from '../support/members.js'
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
mail.take = ({ recipient, replyTo }) =>
  replyAddresses.set(recipient, [
    replyTo?.[0]?.address ?? '',
    ...(replyAddresses.get(recipient) ?? []).slice(0, 10),
  ])
const server = await startServerProcess(
  {
    ...{
      NODE_OPTIONS: '--max-old-space-size=512',
      DATABASE_URL: databaseUrl,
      JWT_SECRET,
      RATE_LIMIT: 'off',
      LOG_LEVEL: 'warn',
    },
    ...{ SMTP_URL: mail.url, MAIL_REPLY_ADDRESS: 'move@club.example', SMTP_LISTEN: '127.0.0.1:0' },
  },
  scratchFolder(),
)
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
    if ('raw' in input)
      return await smtp
        .sendMail({ raw: input.raw, envelope: { from: input.from, to: input.to } })
        .then(() => 250)
    const response = await fetch(server.url + input.path, {
      ...input,
      body: typeof input.body === 'object' ? Buffer.from(input.body) : input.body,
      redirect: 'manual',
      signal: AbortSignal.timeout(A_HANG),
    })
    const text = await response.text()
    if (response.headers.get('content-type')?.startsWith('text/html'))
      visitor.learn(input.path, response, text)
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
let [failures, slowest] = [0, 0]

function fail(cause: string, input?: Input): void {
  if (++failures <= 20) console.error(cause, input ? inspect(input, { maxStringLength: 600 }) : '')
}

async function worldAt(done: number): Promise<World> {
  const stage = await setStage(server.url, await enrolMembers(db, 3, `s${done}m`))
  // Their first notices must not wait behind all the letters to the stage before.
  await db.job.deleteMany({ where: { accountId: { notIn: stage.members.map(({ id }) => id) } } })
  return { dice, stage, document, replyAddresses }
}

const first = await worldAt(0)
while (!replyAddresses.has(first.stage.members[0]?.email ?? '')) await sleep(100)
for (const [what, input, expected] of oversize(first)) {
  const [began, code] = [performance.now(), await send(input)]
  console.log(`${what}: ${code} in ${(performance.now() - began).toFixed(0)} ms`)
  if (code !== expected) fail(`That should have been ${expected}.`)
}

for (let done = 0; done < Number(values.inputs); done += INPUTS_A_STAGE) {
  const world = done === 0 ? first : await worldAt(done)
  const queue = Array.from({ length: INPUTS_A_STAGE }, () => dice.pick(MIX)).values()
  const client = async (): Promise<void> => {
    for (const kind of queue) {
      const input = KINDS[kind](world)
      const [began, code] = [performance.now(), await send(input)]
      slowest = Math.max(slowest, performance.now() - began)
      const { sent = 0, taken = 0 } = counts.get(kind) ?? {}
      counts.set(kind, { sent: sent + 1, taken: taken + Number(code < 400) })
      if (code === 0 || code === 451 || code >= 500)
        fail(`A ${kind} got ${code || 'no answer'}:`, input)
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, client))
  if ((done + INPUTS_A_STAGE) % 10_000 === 0) console.log(`${done + INPUTS_A_STAGE} inputs`)
}

smtp.close()
if ((await server.stop())[0] !== 0) fail('The server crashed.')
// A letter that cannot be written, or an analysis that throws, shows only here. Stopping cuts the analysis in hand short.
const logged = server.output
  .split('\n')
  .filter((line) => line.startsWith('{') && !line.includes('Terminating worker'))
for (const line of new Set(
  logged.map((each) => each.replace(/"(time|reqId|job|retryAt)":"[^"]*",?/g, '')),
))
  fail(line)
for (const [kind, { sent, taken }] of counts)
  console.log(`${kind}: ${sent} sent, ${taken} of them accepted`)
console.log(
  `The slowest answer took ${slowest.toFixed(0)} ms. ${failures > 0 ? `${failures} failed.` : 'No 500, crash or hang.'}`,
)
process.exit(Math.sign(failures))
