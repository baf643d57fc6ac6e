#!/usr/bin/env node
/**
 * The `gameblank` command. Each command's code is loaded only when it runs, so the small ones start
 * quickly.
 */

import { Command, InvalidArgumentError, Option } from 'commander'
import { FULL_EFFORT } from '../analysis/engine.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../rules/catalogue.js'
import { SetupError } from '../support/failure.js'
import { LANGUAGES } from '../support/language.js'
import { VERSION } from '../support/package-root.js'
import { addKeeperCommands } from './keeper-commands.js'
import { showProgress } from './terminal.js'

const { LC_ALL, LC_MESSAGES, LANG } = process.env
const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale
const language = new Option('--lang <language>', 'the language to write in')
  .choices(LANGUAGES)
  .default(locale.startsWith('ru') ? 'ru' : 'en', "your system's")

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) {
    throw new InvalidArgumentError('It must be a whole number, from 1 to 9999.')
  }
  return Number(text)
}

const samples = new Option('--samples <count>', 'how hard the engine thinks')
  .argParser(wholeNumber)
  .default(FULL_EFFORT.samples)

const number = new Option(
  '--number <place>',
  "take only this one of the file's games, from 1",
).argParser(wholeNumber)

const PROTOCOL_FILE =
  "protocols, a paper blank's rows, the site's report or a ZIP; - for standard input"

const program = new Command('gameblank')
  .description(
    'A play-by-mail server for Aktsioner and other stock games, and tools for their protocols.',
  )
  .version(VERSION)
  .showHelpAfterError('Add --help to see how it is used.')

program
  .command('serve')
  .description(
    'run the server; its settings come from the environment or .env (see docs/server.md)',
  )
  .action(async () => (await import('./commands/serve.js')).serve())

program
  .command('check')
  .description(
    'replay a protocol; exits with 1 and the line, turn and cause if it breaks the rules',
  )
  .argument('<file>', PROTOCOL_FILE)
  .addOption(number)
  .option('--json', 'print every turn and its position as JSON')
  .addOption(language)
  .action(async (file, options) => (await import('./commands/check.js')).check(file, options))

program
  .command('render')
  .description("draw a protocol's blank")
  .argument('<file>', PROTOCOL_FILE)
  .addOption(number)
  .requiredOption(
    '-o, --output <file>',
    'where to write it: .pdf, .txt, .json, .png, .svg, .md or .bbcode',
  )
  .option('--from <turn>', 'the first round or turn to draw, such as 3 or 3.2')
  .option('--to <turn>', 'the last one')
  .addOption(new Option('--names <show>', "the players' names").choices(['show', 'hide']))
  .addOption(new Option('--hands <show>', 'the hands as dealt').choices(['show', 'hide']))
  .addOption(new Option('--dialect <dialect>', 'of BBCode').choices(['table', 'stock']))
  .addOption(language)
  .action(async (file, options) => (await import('./commands/render.js')).render(file, options))

program
  .command('blank')
  .description('draw an empty blank to print and play on')
  .addOption(
    new Option('--game <game>', 'which game').choices(RULESET_IDS).default(DEFAULT_RULESET),
  )
  .option('--format <format>', 'for Aktsioner: 3x5, 4x6 (the default) or 5x7')
  .option('--options <words>', "as in a protocol's Options line, such as avoid-zeroing")
  .option('--players <count>', 'how many play', wholeNumber, 2)
  .requiredOption('-o, --output <file>', 'the PDF to write')
  .addOption(language)
  .action(async (options) => (await import('./commands/blank.js')).blank(options))

program
  .command('analyse')
  .alias('analyze')
  .description("the engine's notes on a game of Aktsioner")
  .argument('<file>', PROTOCOL_FILE)
  .addOption(number)
  .option('--json', 'print them as JSON')
  .option('-o, --output <file>', 'write the annotated protocol, in any format of render')
  .addOption(samples)
  .addOption(language)
  .action(async (file, options) => (await import('./commands/analyse.js')).analyse(file, options))

program
  .command('suggest')
  .description("the engine's move for the seat whose turn it is, from that seat's hand alone")
  .argument('<file>', PROTOCOL_FILE)
  .addOption(number)
  .addOption(samples)
  .addOption(language)
  .action(async (file, options) => (await import('./commands/suggest.js')).suggest(file, options))

addKeeperCommands(program)

// A reader such as `head` may stop reading early.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) =>
  process.exit(code === 'EPIPE' ? 0 : 1),
)

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof SetupError)) throw error
  showProgress('')
  console.error(error.message)
  process.exitCode = 1
}
