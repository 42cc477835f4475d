import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** Whom to count a request against. A proxy appends the address that it saw, so only that is true. */
export function clientAddress({ headers, socket }: IncomingMessage, behindProxy: boolean): string {
  const forwarded = behindProxy && `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim();
  const address = (forwarded || socket.remoteAddress || '').replace(/^::ffff:(?=.*\.)/i, '');
  return isIPv6(address) ? networkOf(address) : address;
}

/** One subscriber has a whole /64. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
