import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, freePort } from '../../scripts/online/machine.ts';
import { ROOT, temporaryFolder } from './command.ts';

const NGINX = findProgram('nginx', ['/usr/sbin']);
export const HAS_NGINX = Boolean(NGINX && findProgram('openssl'));

const CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem';

/**
 * Runs the very configuration that the manual gives, in front of the server on `upstream`.
 * `defaults` are directives that replace nginx's own defaults.
 */
export async function startNginx(upstream, defaults = '') {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o755);
  execFileSync('openssl', CERTIFICATE.split(' '), { cwd: folder.path, stdio: 'pipe' });
  const port = await freePort();
  const [, documented] = /```nginx\n(.*?)```/s.exec(
    readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'),
  );
  const server = documented
    .replace('listen 8443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/pairfive', folder.path)
    .replace(':5555', `:${upstream}`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = folder.write(
    'nginx.conf',
    `daemon off; pid nginx.pid; events {} http { access_log off; ${defaults} ${folders.join(' ')} ${server} }`,
  );
  const child = spawn(NGINX, ['-p', folder.path, '-e', 'stderr', '-c', config], {
    stdio: 'inherit',
  });
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error('nginx did not start');
    await sleep(50);
  }
  return {
    url: `https://127.0.0.1:${port}/school/games/`,
    async stop() {
      child.kill();
      await once(child, 'exit');
      folder.remove();
    },
  };
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => socket.destroy(),
    () => null,
  );
}
