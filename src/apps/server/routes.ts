import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import parseRange from 'range-parser';
import { validated } from '../../core/validated.ts';
import { ID_LENGTH, parseRoomName } from '../../rooms/codes.ts';
import { PROTOCOL_VERSION } from '../../rooms/protocol.ts';
import { clientAddress } from './client-address.ts';
import { CreateRoomSchema, createRoom, FILE_NAME, servedTypeOf } from './create-room.ts';
import { RateLimit } from './rate-limit.ts';
import type { Services } from './services.ts';

const STATUSES = {
  badOrder: 400,
  badDeadline: 400,
  otherVersion: 400,
  tooLarge: 413,
  badFile: 415,
  tooManyRooms: 429,
  unavailable: 503,
  storageFull: 507,
} as const;

/** What `parseRange` gives for a range that lies outside the file. */
const UNSATISFIABLE = -1;

/** Even if a browser is sent straight to an upload, it runs nothing. */
const UPLOAD_HEADERS = {
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'Content-Disposition': 'attachment',
  'Accept-Ranges': 'bytes',
  'Cache-Control': 'private, max-age=86400, immutable',
};

function refuse(context: Context, refusal: keyof typeof STATUSES): Response {
  return context.json({ refusal }, STATUSES[refusal]);
}

/** The HTTP routes under `/rooms`. The socket is handled by `Gateway`. */
export function roomRoutes(services: Services): Hono<{ Bindings: HttpBindings }> {
  const { store, limits, log, behindProxy } = services;
  const rooms = new RateLimit(limits.roomsPerAddress);
  const uploads = new RateLimit(limits.uploadBytesPerAddress);
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    await next();
  });

  app.onError((error, context) => {
    log.error('requestFailed', error);
    return refuse(context, 'unavailable');
  });

  app.post(
    '/',
    async (context, next) => {
      // Another site's page cannot send this type without a CORS preflight, which is refused.
      const isJson = context.req.header('Content-Type')?.startsWith('application/json');
      if (!isJson) return refuse(context, 'badOrder');
      const bytes = Number(context.req.header('Content-Length') ?? limits.requestBytes);
      if (bytes > limits.requestBytes) return refuse(context, 'tooLarge');
      const address = clientAddress(context.env.incoming, behindProxy);
      const isAllowed = rooms.take(address) && uploads.take(address, bytes);
      return isAllowed ? next() : refuse(context, 'tooManyRooms');
    },
    bodyLimit({ maxSize: limits.requestBytes, onError: (context) => refuse(context, 'tooLarge') }),
    async (context) => {
      const body = await context.req.json<{ version?: unknown } | null>().catch(() => null);
      if (typeof body?.version !== 'number') return refuse(context, 'badOrder');
      if (body.version !== PROTOCOL_VERSION) return refuse(context, 'otherVersion');
      const request = validated(CreateRoomSchema, body);
      if (!request) return refuse(context, 'badOrder');
      const id = await createRoom(request, services);
      return id.ok ? context.json({ id: id.value }, 201) : refuse(context, id.error);
    },
  );

  app.get('/:room/files/:name', async (context) => {
    const { room, name } = context.req.param();
    const isWellFormed = room.length === ID_LENGTH && parseRoomName(room) === room;
    const content = isWellFormed && FILE_NAME.test(name) && (await store.file(room, name));
    const type = content && servedTypeOf(content);
    if (!content || !type) return context.notFound();
    const headers = { ...UPLOAD_HEADERS, 'Content-Type': type };
    const size = content.length;
    // iOS plays a sound only from a server that answers for a part of it.
    const parts = parseRange(size, context.req.header('Range') ?? '');
    if (parts === UNSATISFIABLE)
      return context.body(null, 416, { 'Content-Range': `bytes */${size}` });
    const [part, other] = Array.isArray(parts) && parts.type === 'bytes' ? parts : [];
    if (!part || other) return context.body(content, 200, headers);
    context.header('Content-Range', `bytes ${part.start}-${part.end}/${size}`);
    return context.body(content.subarray(part.start, part.end + 1), 206, headers);
  });

  return app;
}
