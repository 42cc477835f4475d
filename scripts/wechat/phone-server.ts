import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { build } from 'esbuild';
import { Hono } from 'hono';

export interface Preview {
  readonly url: string;
  stop(): void;
}

interface Phone {
  /** The stand-in's folder, with its `index.html` and `main.ts`. */
  readonly standIn: string;
  /** The built project's folder. */
  readonly project: string;
  /** What the stand-in fetches as `package.json`. */
  readonly program: object;
}

/** Serves a stand-in for WeChat with the project that it runs. `routes` are any more that it needs. */
export async function servePhone(
  { standIn, project, program }: Phone,
  port: number,
  routes = new Hono(),
): Promise<Preview> {
  const { outputFiles } = await build({
    entryPoints: [join(standIn, 'main.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const script = { 'Content-Type': 'text/javascript' };
  const app = routes
    .get('/phone.js', (context) => context.body(outputFiles[0]?.text ?? '', 200, script))
    .get('/package.json', (context) => context.json(program))
    .get('*', serveStatic({ root: standIn }), serveStatic({ root: project }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, stop: () => server.close() };
}
