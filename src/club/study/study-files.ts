/** A whole study as one file. Its problems are shown unsolved, and their answers come last. */
import { gameLink } from '../../play/read/report.js'
import { mapInTurns } from '../../protocol/in-turns.js'
import type { Protocol } from '../../protocol/protocol.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import type { ScoreSheet } from '../../protocol/sheet/score-sheet.js'
import type { Sheet } from '../../protocol/sheet/sheet.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'
import { annotated, asProblem } from './annotated.js'
import { readRecord } from './records.js'
import type { ChapterHeading, Study } from './studies.js'

export const chapterTitle = (study: Study, chapter: ChapterHeading, words: Words): string =>
  chapter.title ||
  words.say('page.studies.chapter', { number: study.chapters.indexOf(chapter) + 1 })

function asAnswer(protocol: Protocol, words: Words): Protocol {
  const Study = words.say('page.studies.answer-to', { text: protocol.facts.Study ?? '' })
  return { ...protocol, facts: { ...protocol.facts, Study } }
}

export async function protocolsOfStudy(
  services: Services,
  study: Study,
  words: Words,
): Promise<Protocol[]> {
  const chapters: Protocol[] = []
  const answers: Protocol[] = []
  for (const { id, isProblem } of study.chapters) {
    const record = await readRecord(services, id, study.author.id)
    const whole = await annotated(services, record, words)
    chapters.push(isProblem ? await asProblem(services, record, words) : whole)
    if (isProblem) answers.push(asAnswer(whole, words))
  }
  return [...chapters, ...answers]
}

function contentsOf(study: Study, publicUrl: string, words: Words): ScoreSheet {
  const say = words.under('page.studies')
  const rows = study.chapters.map((chapter, at) => [
    { text: String(at + 1) },
    {
      text: chapterTitle(study, chapter, words),
      link: study.isPublished ? gameLink(publicUrl, chapter.id) : undefined,
    },
    { text: say(chapter.isProblem ? 'problem' : 'example') },
  ])
  const columns = [{ text: '№' }, { text: say('name'), isName: true }, { text: say('kind') }]
  return {
    language: words.language,
    title: study.title,
    details: [say('by', { name: study.author.name })],
    tables: [{ heading: say('chapters'), columns, rows }],
    notes: study.chapters.some(({ isProblem }) => isProblem) ? [say('answers-last')] : [],
    link: `${publicUrl}/studies/${study.id}`,
    dated: study.createdAt,
  }
}

export async function layOutStudy(
  services: Services,
  study: Study,
  words: Words,
): Promise<{ scores: ScoreSheet; sheets: Sheet[] }> {
  const protocols = await protocolsOfStudy(services, study, words)
  const sheets = await mapInTurns(protocols, (protocol) => layOutSheet(protocol, words))
  return { scores: contentsOf(study, services.publicUrl, words), sheets }
}
