import type { NetworkInterfaceInfo } from 'node:os';

export interface Addresses {
  /** The one to open on this machine. */
  readonly main: string;
  /** Those that other devices on the network can open. */
  readonly shared: readonly string[];
}

/** Where a server bound to `address` can be reached. */
export function addressesOf(
  address: string,
  port: number,
  interfaces: readonly NetworkInterfaceInfo[],
): Addresses {
  const url = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address === '0.0.0.0' || address === '::') {
    const outward = interfaces.filter(({ internal, family }) => !internal && family === 'IPv4');
    return { main: url('127.0.0.1'), shared: outward.map((each) => url(each.address)) };
  }
  return { main: url(address), shared: isLoopback(address) ? [] : [url(address)] };
}

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\.|^::1$/.test(address);
}
