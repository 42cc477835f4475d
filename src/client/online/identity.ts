import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { TokenSchema } from '../../rooms/protocol.ts';
import type { App } from '../shell/app.ts';
import type { SaveFormat, SaveSlot } from '../shell/save-slot.ts';
import type { Network } from './network.ts';

const TOKEN_BYTES = 16;

const StoredSchema = v.object({
  token: v.nullable(TokenSchema),
  name: v.string(),
  /** The release's rooms wait here until they have been moved to the collection. */
  rooms: v.array(v.unknown()),
});

type Stored = Readonly<v.InferOutput<typeof StoredSchema>>;

const FORMAT: SaveFormat<Stored> = {
  key: 'pairfive.online',
  version: 1,
  read: (data) => validated(StoredSchema, data),
};

const IDENTITIES = new WeakMap<App, Identity>();

/** The lobby and the rooms share one identity, so that a seat is kept even with no storage. */
export function identityOf(app: App, network: Network): Identity {
  const identity = IDENTITIES.get(app) ?? new Identity(app, network);
  IDENTITIES.set(app, identity);
  return identity;
}

/** Who this device is in rooms. Its token is all that holds its seats, and all tabs share it. */
export class Identity {
  private stored: Stored;
  private readonly slot: SaveSlot<Stored>;

  constructor(
    app: App,
    private readonly network: Pick<Network, 'randomBytes'>,
  ) {
    this.slot = app.slot(FORMAT);
    this.stored = this.slot.load() ?? { token: null, name: '', rooms: [] };
  }

  get name(): string {
    return this.latest().name;
  }

  set name(name: string) {
    this.change({ name });
  }

  /** The token is saved before its first use, so that no seat is taken with one that is then lost. */
  async token(): Promise<string> {
    const known = this.latest().token;
    if (known) return known;
    const fresh = await this.newToken();
    const token = this.latest().token ?? fresh;
    this.change({ token });
    return token;
  }

  async newToken(): Promise<string> {
    const bytes = await this.network.randomBytes(TOKEN_BYTES);
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  }

  private latest(): Stored {
    this.stored = this.slot.loadIfChanged() ?? this.stored;
    return this.stored;
  }

  private change(fields: Partial<Stored>): void {
    const before = this.latest();
    this.stored = { ...before, ...fields };
    if (JSON.stringify(this.stored) !== JSON.stringify(before)) this.slot.save(this.stored);
  }
}
