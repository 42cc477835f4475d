import { err, ok, type Result } from '../../core/result.ts';
import type { Config } from '../../play/config.ts';
import { inEachLanguage, type Localized } from '../../play/language.ts';

const FILE = 'config.json';
const CACHE = 'pairfive-config';
const PATIENCE_MS = 3000;

/** The config.json beside the site: the newest if it can be had, else the last one seen. */
export async function loadConfig(): Promise<Result<Config, Localized<string>>> {
  const response = await fetchAndKeep().catch(() => inCache((cache) => cache.match(FILE)));
  // Some hosts answer for a missing file with their index page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) return ok({});
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Most sites leave the file as it was built, and need not load its reader.
  if (new TextDecoder().decode(bytes).trim() === '{}') return ok({});
  const { parseConfig } = await import('../../play/config.ts');
  const config = parseConfig(bytes);
  if (config.ok) return config;
  const { describeConfigProblem } = await import('../../play/config-texts.ts');
  return err(inEachLanguage((language) => describeConfigProblem(config.error, language)));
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
