import type { App } from '../../client/shell/index.ts';

const FILE = 'config.json';
const CACHE = 'pairfive-config';
const PATIENCE_MS = 3000;

/**
 * Gives the app the config.json beside the site. If that fails or is slow, the last one seen stands
 * in, and the new one is applied whenever it comes.
 */
export async function loadConfig(app: App): Promise<void> {
  const newest = fetchAndKeep().catch(() => undefined);
  const inTime = await Promise.race([
    newest,
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  await apply(app, inTime ?? (await inCache((cache) => cache.match(FILE))));
  if (!inTime) void newest.then((late) => apply(app, late));
}

async function apply(app: App, response: Response | undefined): Promise<void> {
  if (!response) return;
  const file = await response.blob();
  // Some hosts answer for a missing file with their index page.
  const isMissing = !response.ok || file.type.includes('html');
  // Most sites leave the file as it was built, and need not load its reader.
  if (isMissing || (await file.text()).trim() === '{}') app.configure({});
  else await (await import('./apply-config.ts')).applyConfig(app, file);
}

/** The file is kept here because the service worker starts too late to see a first visit's request. */
async function fetchAndKeep(): Promise<Response> {
  // A static host may let the browser keep an old copy for days.
  const response = await fetch(FILE, { cache: 'no-cache' });
  if (response.status >= 500) throw new Error('The host is in trouble.');
  const copy = response.clone();
  void inCache((cache) => cache.put(FILE, copy));
  return response;
}

/** There is no cache over plain HTTP, or where storage is blocked or full. */
async function inCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
