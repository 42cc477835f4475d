import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/command.ts';
import { HAS_NGINX, startNginx } from '../support/nginx.ts';
import { enter, tableFor } from './support/wire.ts';

const THINKING_MS = 180_000;

test.skipIf(!HAS_NGINX)(
  'three minutes of thought outlast nginx’s default timeouts (needs nginx)',
  async () => {
    const server = await startServer(['--behind-proxy']);
    const nginx = await startNginx(server.port);
    onTestFinished(() => Promise.all([nginx.stop(), server.stop()]));
    const { id, maker } = await tableFor([server]);
    // It sends no pings of its own, like a tab whose timers the browser has slowed.
    const thinker = await enter(nginx, id, maker.token, { rejectUnauthorized: false });
    expect(await Promise.race([thinker.closed, sleep(THINKING_MS, 'still open')])).toBe(
      'still open',
    );
    expect(await thinker.move('h8')).toBe('ok');
  },
  THINKING_MS + 60_000,
);
