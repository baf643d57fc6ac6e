import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

export const certificateIn = (folder) => ({
  key: join(folder, 'key.pem'),
  cert: join(folder, 'cert.pem'),
})

/** Self-signed, for a name such as `DNS:db.example` or `IP:127.0.0.1`. */
export function makeCertificate(folder, name) {
  const { key, cert } = certificateIn(folder)
  const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=test'.split(' ')
  const terms = ['-addext', `subjectAltName=${name}`, '-keyout', key, '-out', cert]
  execFileSync('openssl', [...request, ...terms], { stdio: 'ignore' })
  return { key, cert }
}
