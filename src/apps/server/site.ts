import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import type { Config } from '../../config/config.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Safari before 15.4 does not count a site's own sockets as `'self'`. */
function ownSockets(context: Context): string {
  const { host } = new URL(context.req.url);
  // A policy has no way to name an IPv6 address.
  return /^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : '';
}

/**
 * The built site in `folder`. A `config` takes the place of the folder's own config.json. Only the
 * origins in `framers` may show the site in a frame.
 */
export function site(folder: string, config?: Config, framers: readonly string[] = []): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NONE,
        // The engine's network is WebAssembly. This does not allow `eval`.
        scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:', 'blob:'],
        mediaSrc: [...SELF, 'data:'],
        connectSrc: [...SELF, ownSockets],
        manifestSrc: SELF,
        workerSrc: SELF,
        // Safari before 15.5 reads this in place of `worker-src`.
        childSrc: SELF,
        frameSrc: NONE,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: framers.length > 0 ? [...framers] : NONE,
      },
      // This older header cannot name a site.
      xFrameOptions: framers.length === 0,
      // These are for whoever adds TLS. Over plain HTTP a browser only complains of them.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.use(etag({ retainedHeaders: ['cache-control', 'etag', 'vary'] }));
  app.use(async (context, next) => {
    await next();
    // An asset's name holds a hash of its content.
    const lasting = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    context.header('Vary', 'Accept-Encoding');
  });
  // The policy above would stop this page's own script, so it is always saved and never shown.
  app.use('/pairfive.html', async (context, next) => {
    await next();
    if (context.res.ok) context.header('Content-Disposition', 'attachment');
  });
  if (config) app.get('/config.json', (context) => context.json(config));
  app.get('*', serveStatic({ root: folder, precompressed: true }));
  return app;
}
