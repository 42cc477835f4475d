import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import type { Config } from '../../config/config.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The built site in `folder`. A `config` takes the place of the folder's own config.json. */
export function site(folder: string, config?: Config): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:', 'blob:'],
        mediaSrc: [...SELF, 'data:'],
        connectSrc: SELF,
        manifestSrc: SELF,
        workerSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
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
  if (config) app.get('/config.json', (context) => context.json(config));
  app.get('*', serveStatic({ root: folder, precompressed: true }));
  return app;
}
