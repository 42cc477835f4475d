import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { renderANSI, renderUnicodeCompact } from 'uqr';
import { type Config, MAX_CONFIG_BYTES, parseConfig } from '../../play/config.ts';
import { type Addresses, addressesOf } from '../server/addresses.ts';
import { site } from '../server/site.ts';
import { BadInput, causeOf } from './bad-input.ts';
import { readUpTo } from './read-file.ts';

const SITE = fileURLToPath(new URL('../../../web', import.meta.url));

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly config?: string;
}

export async function serve({ port, host, config: file }: ServeOptions): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) throw new BadInput('run "npm run build" first');
  const config = file === undefined ? undefined : await readConfig(file);
  const server = createServer(getRequestListener(site(SITE, config).fetch));
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new BadInput(`cannot listen on ${host}:${port}: ${causeOf(error)}`);
  });
  const bound = server.address() as AddressInfo;
  const interfaces = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  console.log(welcome(addressesOf(bound.address, bound.port, interfaces), process.stdout.isTTY));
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
  const config = parseConfig(await readUpTo(MAX_CONFIG_BYTES, file));
  if (!config.ok) throw new BadInput(`${file}: ${config.error.en}`);
  return config.value;
}
