import { type App, notice } from '../../client/shell/index.ts';

const FILE = 'config.json';
const CACHE = 'pairfive-config';
const PATIENCE_MS = 3000;

/** Gives the app the config.json beside the site: the newest one, or else the last one seen. */
export async function loadConfig(app: App): Promise<void> {
  const response = await fetchAndKeep().catch(() => inCache((cache) => cache.match(FILE)));
  // Some hosts answer for a missing file with their index page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) return;
  const file = await response.blob();
  const text = await textOf(file);
  // Most sites leave the file as it was built, and need not load its reader.
  if (text.trim() === '{}') return;
  const { parseConfig } = await import('../../config/config.ts');
  const config = parseConfig(text, file.size);
  if (config.ok) {
    app.config = config.value;
    return;
  }
  const { describeConfigProblem } = await import('../../phrases/config.ts');
  await app.loadTexts('config');
  app.notify(notice('shell', 'badConfig', describeConfigProblem(config.error, app.texts.config)));
}

/** Unlike `Response.text`, a `FileReader` also reads the UTF-16 that Windows tools write. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result}`);
    reader.readAsText(file, 'utf-8');
  });
}

/** Kept here, not by the service worker: that starts too late to see a first visit's request. */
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
