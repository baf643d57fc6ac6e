/**
 * The commands of whoever keeps the server. They take the server's settings, and work while it
 * runs.
 */
import { resolve } from 'node:path'
import type { Command } from 'commander'

async function runTask(task: string, args: string[] = []): Promise<void> {
  const { keeperTask } = await import('./commands/keeper-task.js')
  await keeperTask(task, args)
}

/** Commands that have subcommands. Each subcommand is given by its usage, with what it does. */
const GROUPS: Record<string, { about: string; commands: Record<string, string> }> = {
  letters: {
    about: 'see and retry letters that failed',
    commands: { list: 'list them, with the cause', 'retry [numbers...]': 'try these, or all, now' },
  },
  account: {
    about: 'find, block, rename and remove players',
    commands: {
      'find <text>': 'list those with this in their name or address',
      'block <name>': 'by name or address',
      'unblock <name>': 'let them play again',
      blocked: 'list them',
      waiting: 'list those who wait for approval',
      'approve <name>': 'let them in',
      'rename <name> <new-name>': 'give them another name',
      'reset <name>': 'send them a link for a new password',
      'remove <name> [yes]': 'show what goes with a spammer, and with “yes” remove it all',
    },
  },
  'sign-up': {
    about: 'close and open sign-up',
    commands: {
      close: 'take no new accounts',
      'close-all': 'nor let members invite a new address',
      'by-approval': 'let each wait for a keeper',
      open: 'take them all',
    },
  },
  keeper: {
    about: 'appoint the keepers, who get alarms and have the desk at /keeper',
    commands: {
      'add <name>': 'make a player a keeper',
      'remove <name>': 'make them an ordinary player',
      list: 'list them',
      log: 'show their latest acts',
    },
  },
  forum: {
    about: 'let a forum sign its members in here, by OpenID Connect',
    commands: {
      'add <name> <redirect...>':
        'register one with its exact callback addresses, and print its settings',
      list: 'list them',
      'remove <name>': 'remove one',
    },
  },
}

export function addKeeperCommands(program: Command): void {
  program.commandsGroup("The keeper's commands:")
  program
    .command('doctor')
    .description('check the settings, the database, mail and backups, and say what to fix')
    .action(async () => (await import('./commands/doctor.js')).doctor())
  program
    .command('backup')
    .description('save everything in one file')
    .argument('[file]', 'a file or a folder; by default, BACKUP_DIR')
    .action((file) => runTask('backup', file ? [resolve(file)] : []))
  program
    .command('restore')
    .description('load a backup into an empty database; the server must be stopped')
    .argument('<file>')
    .option('--check', 'only see that the backup is whole')
    .option('--replace', 'replace a database that has players, after backing it up')
    .action(async (file, options) =>
      (await import('./commands/restore.js')).restore(resolve(file), options),
    )
  program
    .command('verify')
    .description('replay every game, and compare it with what is stored beside it')
    .action(() => runTask('verify'))
  program
    .command('ratings')
    .description('rebuild all ratings from the results')
    .action(() => runTask('ratings'))
  for (const [name, { about, commands }] of Object.entries(GROUPS)) {
    const group = program.command(name).description(about)
    for (const [usage, description] of Object.entries(commands)) {
      const command = group.command(usage).description(description)
      command.action(() => runTask(`${name} ${command.name()}`, command.args))
    }
  }
}
