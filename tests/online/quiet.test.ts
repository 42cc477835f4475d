import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/apps/server/limits.ts';
import { HAS_NGINX, startNginx } from '../support/nginx.ts';
import { onSqlite } from './support/stores.ts';
import { enter, tableFor } from './support/wire.ts';

/** The thought, the server's pings and nginx's timeout are all this many times shorter than real. */
const HASTE = 12;
const THINKING_MS = 180_000;
const NGINX_DEFAULT_TIMEOUT_MS = 60_000;

onSqlite((emptyStore) => {
  /** A player who sends no pings, like a tab whose timers the browser has slowed. */
  async function thinkerBehindNginx(pingMs) {
    const node = await (await emptyStore()).node({ pingMs }, { behindProxy: true });
    const timeoutMs = NGINX_DEFAULT_TIMEOUT_MS / HASTE;
    const nginx = await startNginx(new URL(node.url).port, `proxy_read_timeout ${timeoutMs}ms;`);
    onTestFinished(() => nginx.stop());
    const { id, maker } = await tableFor([node]);
    return enter(nginx, id, maker.token, { rejectUnauthorized: false });
  }

  test.skipIf(!HAS_NGINX)(
    'pings let three minutes of thought outlast nginx’s default timeout (needs nginx)',
    async () => {
      const unpinged = await thinkerBehindNginx(THINKING_MS);
      const pinged = await thinkerBehindNginx(LIMITS.pingMs / HASTE);
      const thought = sleep(THINKING_MS / HASTE, 'open');
      const fateOf = ({ closed }) => Promise.race([closed.then(() => 'closed'), thought]);
      expect([await fateOf(unpinged), await fateOf(pinged)]).toEqual(['closed', 'open']);
      expect(await pinged.move('h8')).toBe('ok');
    },
  );
});
