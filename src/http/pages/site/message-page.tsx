/** Pages that only say something: that a thing is done, or what went wrong. */

import type { FastifyReply } from 'fastify'
import type { ComponentChildren, JSX } from 'preact'
import type { Problem } from '../../problem.js'
import { Layout } from './layout.js'
import { sendPage } from './send-page.js'
import { useWords } from './visit.js'

interface MessageProps {
  readonly title: string
  readonly text: string
  readonly isEmbedded?: boolean
  readonly children?: ComponentChildren
}

export function MessagePage({ title, text, isEmbedded, children }: MessageProps): JSX.Element {
  const words = useWords()
  return (
    <Layout title={title} isEmbedded={isEmbedded}>
      <p>{text}</p>
      {children}
      <p>
        <a href="/">{words.say('page.home.link')}</a>
      </p>
    </Layout>
  )
}

function ProblemPage({ code, detail }: Pick<Problem, 'code' | 'detail'>): JSX.Element {
  const words = useWords()
  return (
    <MessagePage title={words.say('page.problem')} text={detail}>
      {code === 'bad-link' && (
        <p>
          <a href="/forgot">{words.say('page.forgot.button')}</a>
        </p>
      )}
    </MessagePage>
  )
}

export function sendProblemPage(
  reply: FastifyReply,
  { status, code, detail }: Pick<Problem, 'status' | 'code' | 'detail'>,
): FastifyReply {
  return sendPage(reply.code(status), <ProblemPage code={code} detail={detail} />)
}
