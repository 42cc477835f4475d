import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { filesIn } from '../files.ts';
import type { Preview } from '../wechat/server.ts';

const PHONE = fileURLToPath(new URL('phone', import.meta.url));

/** Serves a stand-in for WeChat that runs the Mini Game in `folder`, unchanged. */
export async function startGamePreview(folder: string, port = 0): Promise<Preview> {
  const { outputFiles } = await build({
    entryPoints: [join(PHONE, 'main.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const files = filesIn(folder, /\.js(on)?$/).map((path) => [
    path,
    readFileSync(join(folder, path), 'utf8'),
  ]);
  const script = { 'Content-Type': 'text/javascript' };
  const app = new Hono()
    .get('/phone.js', (context) => context.body(outputFiles[0]?.text ?? '', 200, script))
    .get('/package.json', (context) => context.json(Object.fromEntries(files)))
    .get('*', serveStatic({ root: PHONE }), serveStatic({ root: folder }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, stop: () => server.close() };
}
