import type { App } from '../../client/shell/index.ts';

const FILE = 'config.json';
const CACHE = 'pairfive-config';
const PATIENCE_MS = 3000;

/** Gives the app the config.json beside the site: the newest one, or else the last one seen. */
export async function loadConfig(app: App): Promise<void> {
  const response = await fetchAndKeep().catch(() => inCache((cache) => cache.match(FILE)));
  // Some hosts answer for a missing file with their index page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) return;
  const file = await response.blob();
  // Most sites leave the file as it was built, and need not load its reader.
  if ((await file.text()).trim() === '{}') return;
  const { applyConfig } = await import('./apply-config.ts');
  await applyConfig(app, file);
}

/** The file is kept here because the service worker starts too late to see a first visit's request. */
async function fetchAndKeep(): Promise<Response> {
  const response = await fetch(FILE, { signal: AbortSignal.timeout(PATIENCE_MS) });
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
