// The messages on a room's socket, which are sent as JSON text. docs/online.md explains them.
import * as v from 'valibot';
import { MAX_REPLY_LENGTH } from '../practice/quiz.ts';
import { applyPatch, type Patch } from './patch.ts';

export const PROTOCOL_VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

export const TokenSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
export const NameSchema = text(200);
/** In milliseconds since 1970. */
export const DateSchema = count;

const OFFER_KINDS = ['takeback', 'draw', 'rematch'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

const ActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('move'), move: text(16) }),
  v.object({ kind: v.picklist(['join', 'rename']), name: NameSchema }),
  v.object({ kind: v.literal('offer'), what: v.picklist(OFFER_KINDS) }),
  /** `decline` also withdraws one's own offer. */
  v.object({ kind: v.picklist(['accept', 'decline']), offer: count }),
  v.object({ kind: v.picklist(['resign', 'start', 'finish']) }),
  /** `watch` gives up a seat. The other two end a game whose other player is gone. */
  v.object({ kind: v.picklist(['watch', 'claim', 'callOff']) }),
  v.object({ kind: v.literal('playOn'), without: v.pipe(v.array(count), v.maxLength(8)) }),
  v.object({ kind: v.literal('remove'), member: count }),
  /** In homework, a pupil gives a name, starts a try and replies. The rest are the teacher's. */
  v.object({ kind: v.literal('enrol'), name: NameSchema }),
  v.object({ kind: v.literal('reply'), place: count, given: text(MAX_REPLY_LENGTH) }),
  v.object({ kind: v.literal('correct'), place: count, answer: text(500), prompt: text(500) }),
  v.object({ kind: v.literal('strike'), pupil: count }),
  v.object({ kind: v.literal('postpone'), dueAt: DateSchema }),
  v.object({ kind: v.literal('erase') }),
]);

/** What a client may ask a room to do. */
export type Action = Readonly<v.InferOutput<typeof ActionSchema>>;

export const CommandSchema = v.object({
  type: v.literal('command'),
  /** A resend has the same id, so that the command takes effect once. */
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)),
  /** The revision of the board that the player saw. */
  base: count,
  action: ActionSchema,
});

export const ClientMessageSchema = v.variant('type', [
  CommandSchema,
  v.object({ type: v.literal('ping') }),
  v.object({
    type: v.literal('hello'),
    version: v.literal(PROTOCOL_VERSION),
    /** The room's id or short code. */
    room: text(64),
    token: TokenSchema,
    /** Asks for changes as patches. An older server ignores this, and sends whole fields. */
    patches: v.optional(v.boolean()),
  }),
]);

export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;
export type RoomCommand = Extract<ClientMessage, { type: 'command' }>;

/** The server's answer to a command. If there is no refusal, the command has been stored. */
export interface Answer {
  readonly id: string;
  readonly refusal?: string;
}

/** These refusals do not mean that the command is wrong, so the client sends it again. */
export const TEMPORARY_REFUSALS = ['tooFast', 'busy', 'unavailable'] as const;

/** Why the server closes a socket. Only `unavailable` is worth reconnecting after. */
export type GoodbyeReason =
  | 'noSuchRoom'
  | 'tooManyGuesses'
  | 'crowded'
  | 'otherVersion'
  | 'badFrame'
  | 'damaged'
  | 'unavailable';

export type ServerMessage<View> =
  | {
      readonly type: 'update';
      /** Counts from 0 on each socket, so that a missing update shows. */
      readonly number: number;
      /** The service time, by which game clocks run. */
      readonly now: number;
      /** The whole view at first, and after that only the fields that have changed. */
      readonly view?: Partial<View>;
      /** If the hello asked for patches, this takes the place of `view` after the first update. */
      readonly patch?: Patch;
      readonly answers?: readonly Answer[];
    }
  | { readonly type: 'goodbye'; readonly reason: GoodbyeReason };

/** Gives the view that a client has after an update. */
export function viewAfter<View>(
  before: View | null,
  { view, patch }: { readonly view?: Partial<View>; readonly patch?: Patch },
): View {
  return (patch ? applyPatch(before, patch) : { ...before, ...view }) as View;
}
