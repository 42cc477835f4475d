import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { chunk } from '../../../core/list.ts';
import type { Log } from '../log.ts';

const CHANNEL = 'pairfive';
/** A payload must be under 8,000 bytes. */
const ROOMS_PER_PAYLOAD = 300;
const RETRY_MS = 250;
const CHECK_MS = 5000;

/**
 * Tells other nodes, by NOTIFY, which rooms have changed. Notifications can be lost, so they only
 * make a node read sooner.
 */
export class Notifier {
  private readonly closing = new AbortController();
  private listening: Promise<void> | undefined;

  constructor(
    private readonly connection: pg.ClientConfig,
    private readonly node: string,
    private readonly log: Log,
  ) {}

  /** Gives an SQL column that sends the payloads in this parameter when its statement commits. */
  static sql(parameter: string): string {
    return `(SELECT count(pg_notify('${CHANNEL}', note)) FROM unnest(${parameter}::text[]) note)`;
  }

  payloadsFor(rooms: readonly string[]): string[] {
    return chunk(rooms, ROOMS_PER_PAYLOAD).map((some) => [this.node, ...some].join(' '));
  }

  listen(onChange: (rooms: readonly string[] | null) => void): void {
    this.listening = (async () => {
      while (!this.closing.signal.aborted) {
        await this.listenUntilLost(onChange);
        await sleep(RETRY_MS, null, { signal: this.closing.signal }).catch(() => undefined);
      }
    })();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.listening;
  }

  private async listenUntilLost(
    onChange: (rooms: readonly string[] | null) => void,
  ): Promise<void> {
    const client = new pg.Client({ ...this.connection, application_name: 'pairfive listener' });
    const lost = new AbortController();
    const stop = (): void => lost.abort();
    this.closing.signal.addEventListener('abort', stop);
    client.on('error', (error) => lost.abort(error));
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...rooms] = payload.split(' ');
      if (sender !== this.node) onChange(rooms);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      onChange(null);
      for (;;) {
        await sleep(CHECK_MS, null, { signal: lost.signal });
        // A connection that only listens would never notice that it had been cut.
        await client.query('SELECT 1');
      }
    } catch (error) {
      if (!this.closing.signal.aborted) this.log.error('listenerLost', lost.signal.reason ?? error);
    } finally {
      this.closing.signal.removeEventListener('abort', stop);
      client.end().catch(() => undefined);
    }
  }
}
