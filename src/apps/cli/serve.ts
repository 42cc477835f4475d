import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { renderANSI, renderUnicodeCompact } from 'uqr';
import { type Config, MAX_CONFIG_BYTES, parseConfig } from '../../config/config.ts';
import { err, ok, type Result } from '../../core/result.ts';
import texts from '../../locales/en/config.ts';
import { describeConfigProblem } from '../../phrases/config.ts';
import type { Addresses } from '../server/addresses.ts';
import { LIMITS } from '../server/limits.ts';
import { jsonLog, type Log } from '../server/log.ts';
import { openRooms } from '../server/rooms.ts';
import { type Listening, listen } from '../server/server.ts';
import { site } from '../server/site.ts';
import { answerBackupRequests } from '../server/store/backup-requests.ts';
import type { Store } from '../server/store/store.ts';
import { BadInput, causeOf } from './bad-input.ts';
import { openStore, type StoreOptions } from './open-store.ts';
import { readUpTo } from './read-file.ts';

const SITE = fileURLToPath(new URL('../../../web', import.meta.url));
/** A lost database, or a client that does not hang up, must not hold up a restart. */
const SHUTDOWN_MS = 2000;

export interface ServeOptions extends StoreOptions {
  readonly port: number;
  readonly host: string;
  readonly config?: string;
  /** In megabytes. */
  readonly maxStorage?: number;
  readonly behindProxy?: boolean;
  readonly allowFraming?: readonly string[];
}

export async function serve(options: ServeOptions): Promise<void> {
  const { port, host, config: file, maxStorage, behindProxy = false } = options;
  if (!existsSync(join(SITE, 'index.html'))) throw new BadInput('run "npm run build" first');
  const config = file === undefined ? undefined : await readConfig(file);
  // The log may be on the disk that is full, and play must resume when there is room again.
  process.stderr.on('error', () => undefined);
  const log = jsonLog((line) => process.stderr.write(line));
  // Left alone, V8 lets discarded positions pile up to several times the size of the live ones.
  setFlagsFromString('--heap-growing-percent=50');
  const limits = maxStorage ? { ...LIMITS, storageBytes: maxStorage * 1e6 } : LIMITS;
  const rooms = await openStore(options, log, (store) =>
    openRooms({ store, limits, log, behindProxy }),
  );
  offerBackups(rooms?.store, log);
  const server = await listen(site(SITE, config, options.allowFraming), rooms, options).catch(
    async (error: unknown) => {
      await rooms?.close();
      throw new BadInput(`cannot listen on ${host}:${port}: ${causeOf(error)}`);
    },
  );
  closeOnSignal(server, log);
  console.log(welcome(server.addresses, process.stdout.isTTY));
}

function offerBackups(store: Store | undefined, log: Log): void {
  const backUp = (): Result<string, unknown> => {
    try {
      if (!store) throw new Error('Online play is off, so there are no rooms');
      const file = store.backUp();
      log.info('backedUp', { file });
      return ok(file);
    } catch (error) {
      log.error('backupFailed', error);
      return err(error);
    }
  };
  // It listens whatever the store, because a signal that nothing listens for ends the process.
  process.on('SIGUSR2', backUp);
  if (store?.folder) answerBackupRequests(store.folder, backUp, log);
}

/** A second signal ends the process at once, which loses no acknowledged move either. */
function closeOnSignal(server: Listening, log: Log): void {
  const close = (signal: string): void => {
    process.off('SIGINT', close).off('SIGTERM', close);
    log.info('stopping', { signal });
    setTimeout(() => process.exit(), SHUTDOWN_MS).unref();
    server.close().catch((error: unknown) => log.error('stopFailed', error));
  };
  process.on('SIGINT', close).on('SIGTERM', close);
}

export function welcome({ main, shared }: Addresses, inColour: boolean): string {
  // With colour, the code is dark on light whatever the terminal's own colours are.
  const render = inColour ? renderANSI : renderUnicodeCompact;
  const invitations = shared.map(
    (url) => `\nOn this network: ${url}\n${render(url, { border: 2 })}`,
  );
  return [`Pairfive is running at ${main}`, ...invitations].join('\n');
}

async function readConfig(file: string): Promise<Config> {
  // The decoder is large, and most servers start without a configuration.
  const { decodeText, detectEncoding } = await import('../../formats/text.ts');
  const bytes = await readUpTo(MAX_CONFIG_BYTES, file);
  const config = parseConfig(decodeText(bytes, detectEncoding(bytes)), bytes.length);
  if (!config.ok) throw new BadInput(`${file}: ${describeConfigProblem(config.error, texts)}`);
  return config.value;
}
