import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { freePort } from '../../../scripts/support/cluster.js'
import { postfixPath } from '../needs.js'
import { greets, LOGIN, NOBODY } from './dovecot.js'

/** A letter with this header is filed as junk. */
export const JUNK_MARK = { 'X-Spam-Flag': 'YES' }

/** Letters pass through these in this order, and a bounce begins again. */
const QUEUES = ['incoming', 'active', 'incoming', 'active']
const OWN_FOLDERS = 'incoming active deferred bounce defer trace private public'.split(' ')

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim()

/**
 * A private Postfix on loopback. It puts letters for club.example in Dovecot's mailbox, passes those
 * for mail.example to one port on loopback, and returns all others.
 */
export class Postfix {
  async open(dovecot, readersPort) {
    this.folder = join(dovecot.folder, 'postfix')
    this.inboundPort = await freePort()
    this.submissionPort = await freePort()
    this.url = `smtp://${LOGIN}@127.0.0.1:${this.submissionPort}?requireTLS=true`
    this.#makeFolders()
    this.#write('main.cf', this.#settings(dovecot, readersPort))
    this.#write('master.cf', this.#services(dovecot))
    const daemons = output(
      join(dirname(postfixPath), 'postconf'),
      '-c',
      this.folder,
      '-h',
      'daemon_directory',
    )
    const options = { detached: true, stdio: 'ignore' }
    this.process = spawn(join(daemons, 'master'), ['-c', this.folder], options)
    this.exit = once(this.process, 'exit')
    await vi.waitUntil(() => greets(this.inboundPort), 60_000)
    return this
  }

  /** `postfix start` would make them, but spends seconds on checking the whole installation. */
  #makeFolders() {
    const owner = Number(output('id', '-u', 'postfix'))
    mkdirSync(join(this.folder, 'queue/pid'), { recursive: true })
    for (const name of ['data', ...OWN_FOLDERS.map((each) => `queue/${each}`)]) {
      mkdirSync(join(this.folder, name))
      chownSync(join(this.folder, name), owner, 0)
    }
  }

  /** To Postfix, a line that begins with a space goes on from the one above. */
  #write(name, text) {
    writeFileSync(join(this.folder, name), `${text.replace(/^ +/gm, '')}\n`)
  }

  #settings({ folder, certificate }, readersPort) {
    return `compatibility_level = 3.6
      queue_directory = ${this.folder}/queue
      data_directory = ${this.folder}/data
      maillog_file = ${this.folder}/log
      maillog_file_prefixes = ${this.folder}
      myhostname = post.example
      mydestination =
      alias_maps =
      inet_interfaces = 127.0.0.1
      inet_protocols = ipv4
      in_flow_delay = 0
      smtpd_peername_lookup = no
      smtp_dns_support_level = disabled
      smtp_connection_cache_destinations = static:all
      default_transport = error:This Postfix delivers nowhere else
      transport_maps = inline:{ mail.example=smtp:[127.0.0.1]:${readersPort} }
      recipient_delimiter = +
      virtual_mailbox_domains = club.example
      virtual_mailbox_base = ${folder}
      virtual_mailbox_maps = inline:{ move@club.example=mail/ }
      virtual_uid_maps = static:${NOBODY}
      virtual_gid_maps = static:${NOBODY}
      header_checks = regexp:{ {/^X-Spam-Flag: YES/ FILTER junk:} }
      smtpd_tls_chain_files = ${certificate.key}, ${certificate.cert}
      smtpd_relay_restrictions = permit_sasl_authenticated, reject_unauth_destination`
  }

  #services({ authSocket }) {
    const submission = [
      'smtpd_tls_security_level=encrypt',
      'smtpd_sasl_auth_enable=yes',
      'smtpd_sasl_type=dovecot',
      `smtpd_sasl_path=${authSocket}`,
      'smtpd_client_restrictions=permit_sasl_authenticated,reject',
    ]
    return `127.0.0.1:${this.inboundPort} inet n - n - - smtpd
      127.0.0.1:${this.submissionPort} inet n - n - - smtpd -o ${submission.join(' -o ')}
      cleanup unix n - n - 0 cleanup
      qmgr unix n - n 300 1 qmgr
      tlsmgr unix - - n - 1 tlsmgr
      rewrite unix - - n - - trivial-rewrite
      bounce unix - - n - 0 bounce
      defer unix - - n - 0 bounce
      trace unix - - n - 0 bounce
      proxymap unix - - n - - proxymap
      anvil unix - - n - 1 anvil
      scache unix - - n - 1 scache
      error unix - - n - - error
      retry unix - - n - - error
      postlog unix-dgram n - n - 1 postlogd
      smtp unix - - n - 1 smtp
      virtual unix - n n - - virtual
      junk unix - n n - - virtual -o virtual_mailbox_maps=static:mail/.Spam/`
  }

  /** Resolves when every letter that it has taken is delivered or returned. */
  async drain() {
    const isEmpty = (queue) => readdirSync(join(this.folder, 'queue', queue)).length === 0
    await vi.waitUntil(() => QUEUES.every(isEmpty), { timeout: 60_000, interval: 5 })
  }

  async close() {
    this.process.kill()
    await this.exit
  }
}
