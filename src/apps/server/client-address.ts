import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** Whom to count a request against. A proxy appends the address that it saw, so only that is true. */
export function clientAddress({ headers, socket }: IncomingMessage, behindProxy: boolean): string {
  const forwarded = behindProxy && `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim();
  const address = forwarded || socket.remoteAddress || '';
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  // One subscriber has a whole IPv6 /64, which is the first four parts.
  return parsed instanceof ipaddr.IPv6
    ? parsed.toNormalizedString().split(':', 4).join(':')
    : parsed.toString();
}
