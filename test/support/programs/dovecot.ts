import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { connect } from 'node:net'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { freePort } from '../../../scripts/support/cluster.js'
import { dovecotPath } from '../needs.js'

export const LOGIN = 'move%40club.example:p%40ss'
export const NOBODY = 65534

export const greets = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1')
    socket.once('data', () => resolve(socket.destroy())).once('error', () => resolve(false))
  })

/** Dovecot 2.3 on loopback, with one mailbox. `deliver` puts a letter straight into its Maildir. */
export class Dovecot {
  /** With a certificate it also takes TLS on a port of its own, and offers STARTTLS. */
  async open(certificate = undefined) {
    this.certificate = certificate
    this.folder = mkdtempSync(join(tmpdir(), 'gameblank-imap-'))
    this.port = await freePort()
    this.url = `imap://${LOGIN}@127.0.0.1:${this.port}`
    this.securePort = await freePort()
    this.secureUrl = `imaps://${LOGIN}@127.0.0.1:${this.securePort}`
    this.authSocket = join(this.folder, 'run/auth-postfix')
    for (const part of ['', 'mail', 'mail/new', 'mail/cur', 'mail/tmp']) {
      mkdirSync(join(this.folder, part), { recursive: true })
      chmodSync(join(this.folder, part), 0o777)
    }
    const { uid, gid, username } = userInfo()
    // Dovecot reads no mail as root; for anyone else it must be told not to change user.
    const identity =
      uid === 0
        ? ''
        : `default_internal_user = ${username}
           default_internal_group = ${gid}
           default_login_user = ${username}
           service anvil {
             chroot =
           }
           service imap-login {
             chroot =
           }`
    const tls = certificate
      ? `ssl_cert = <${certificate.cert}
         ssl_key = <${certificate.key}`
      : 'ssl = no'
    writeFileSync(
      join(this.folder, 'dovecot.conf'),
      `${identity}
       base_dir = ${this.folder}/run
       state_dir = ${this.folder}/state
       log_path = ${this.folder}/log
       protocols = imap
       listen = 127.0.0.1
       ${tls}
       first_valid_uid = 1
       mail_location = maildir:${this.folder}/mail
       passdb {
         driver = static
         args = password=p@ss
       }
       userdb {
         driver = static
         args = uid=${uid || NOBODY} gid=${uid ? gid : NOBODY} home=${this.folder}/mail
       }
       service imap-login {
         inet_listener imap {
           port = ${this.port}
         }
         inet_listener imaps {
           port = ${certificate ? this.securePort : 0}
         }
       }
       service auth {
         unix_listener auth-postfix {
           mode = 0666
         }
       }
      `,
    )
    return this.start()
  }

  async start() {
    this.process = spawn(dovecotPath, ['-F', '-c', join(this.folder, 'dovecot.conf')], {
      detached: true,
      stdio: 'ignore',
    })
    await vi.waitUntil(() => greets(this.port), 20_000)
    return this
  }

  async stop() {
    const exit = once(this.process, 'exit')
    // The whole group, so that open connections end too.
    process.kill(-this.process.pid, 'SIGTERM')
    await exit
  }

  async close() {
    await this.stop()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  /** Dovecot makes no such folder by itself. */
  addJunkFolder() {
    for (const part of ['', 'new', 'cur', 'tmp']) {
      mkdirSync(join(this.folder, 'mail/.Spam', part), { recursive: true })
      chmodSync(join(this.folder, 'mail/.Spam', part), 0o777)
    }
  }

  deliver(raw, { read = false, junk = false, at = new Date() } = {}) {
    const name = `${Date.now()}.${randomBytes(6).toString('hex')}`
    writeFileSync(join(this.folder, 'mail/tmp', name), raw, { mode: 0o666 })
    utimesSync(join(this.folder, 'mail/tmp', name), at, at)
    renameSync(
      join(this.folder, 'mail/tmp', name),
      join(this.folder, junk ? 'mail/.Spam' : 'mail', read ? `cur/${name}:2,S` : `new/${name}`),
    )
  }

  /** The files of the letters in the inbox, or among the junk. */
  lettersIn(folder) {
    return ['new', 'cur'].flatMap((part) => readdirSync(join(this.folder, 'mail', folder, part)))
  }

  get unread() {
    return this.lettersIn('').filter((name) => !/:2,.*S/.test(name)).length
  }
}
