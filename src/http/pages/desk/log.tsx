/** The log of the keepers' acts. */
import type { JSX } from 'preact'
import { describeLogEntry, type LogEntry, readLog } from '../../../club/desk/log.js'
import { cursorQuery, type Routes } from '../../routes.js'
import { NextPageLink } from '../parts/links.js'
import { sendPage } from '../site/send-page.js'
import { localTime, useVisit } from '../site/visit.js'
import { DeskLayout, PAGE_SIZE } from './desk-layout.js'

function LogPage({ rows, next }: { rows: readonly LogEntry[]; next: string | null }): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  return (
    <DeskLayout tab="log">
      {rows.length === 0 && <p>{words.say('desk.log.none')}</p>}
      <ul class="ruled">
        {rows.map((entry) => (
          <li class="typed">
            <small>
              {localTime(entry.at, visit)} ·{' '}
              {entry.keeper ? words.name(entry.keeper) : words.say('desk.log.shell')}
            </small>
            <br />
            {describeLogEntry(entry, words)}
          </li>
        ))}
      </ul>
      <NextPageLink cursor={next} />
    </DeskLayout>
  )
}

export const logRoutes: Routes = async (app, { services }) => {
  app.get('/keeper/log', { schema: { querystring: cursorQuery } }, async (request, reply) => {
    const found = await readLog(services, { ...request.query, limit: PAGE_SIZE })
    return sendPage(reply, <LogPage {...found} />)
  })
}
