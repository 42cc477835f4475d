import { randomBytes } from 'node:crypto';
import { Connection } from '../../../src/client/online/connection.ts';
import type { Network } from '../../../src/client/online/network.ts';
import { at } from '../../../src/core/list.ts';
import { unwrap } from '../../../src/core/result.ts';
import { DEFAULT_SETUP } from '../../../src/games/gomoku/rules.ts';
import { type Action, PROTOCOL_VERSION } from '../../../src/rooms/protocol.ts';
import type { RoomSetup } from '../../../src/rooms/registry.ts';
import { nodeNetwork, realClock } from '../../online/network.ts';
import { type BenchTable, MOVES, Watched } from './tables.ts';

const ROOMS_PER_SCHOOL = 500;

export const UNTIMED = {
  game: 'gomoku',
  setup: DEFAULT_SETUP,
  timeControl: null,
  makersSeat: 0,
} as const;
const TIMED = { ...UNTIMED, timeControl: { bankMs: 600_000, incrementMs: 5000 } };

const newToken = (): string => randomBytes(16).toString('hex');

export function networkFor(room: number, siteNow: () => string): Network {
  return nodeNetwork(siteNow, {
    'X-Forwarded-For': `192.0.2.${Math.floor(room / ROOMS_PER_SCHOOL)}`,
  });
}

export async function makeRoom(
  network: Network,
  setup: RoomSetup,
): Promise<{ id: string; token: string }> {
  const order = { version: PROTOCOL_VERSION, token: newToken(), name: '', setup, files: {} };
  const { status, text } = await network.post(JSON.stringify(order));
  if (status !== 201) throw new Error(text);
  return { id: JSON.parse(text).id, token: order.token };
}

/** The product's own client, with its heartbeat, resends and reconnection. */
export class Player extends Watched {
  readonly connection: Connection;

  constructor(network: Network, room: string, token = newToken()) {
    super();
    const host = { clock: realClock, random: Math.random };
    this.connection = new Connection({ room, token }, network, host, () => this.changed());
  }

  static async make(network: Network, setup: RoomSetup): Promise<[id: string, maker: Player]> {
    const { id, token } = await makeRoom(network, setup);
    return [id, new Player(network, id, token)];
  }

  get revision(): number {
    return this.connection.view?.revision ?? -1;
  }

  /** A refusal is a fault of the server's, because the benchmark sends only what is right. */
  async act(action: Action): Promise<void> {
    await this.until(() => this.connection.view);
    unwrap(await this.connection.send(this.revision, action));
  }
}

export class OurTable implements BenchTable {
  readonly acknowledged: string[] = [];

  private constructor(
    readonly id: string,
    private readonly players: readonly Player[],
  ) {}

  /** `siteOf` says which node a seat reaches now. */
  static async open(
    number: number,
    siteOf: (seat: number) => string,
    isTimed = false,
  ): Promise<OurTable> {
    const networkOf = (seat: number): Network => networkFor(number, () => siteOf(seat));
    const [id, maker] = await Player.make(networkOf(0), isTimed ? TIMED : UNTIMED);
    const friend = new Player(networkOf(1), id);
    await friend.act({ kind: 'join', name: '' });
    await maker.until(() => maker.connection.view?.hasFreeSeat === false);
    return new OurTable(id, [maker, friend]);
  }

  async move(): Promise<void> {
    const ply = this.acknowledged.length;
    const [mover, other] = [at(this.players, ply % 2), at(this.players, 1 - (ply % 2))];
    const move = at(MOVES, ply);
    await mover.act({ kind: 'move', move });
    this.acknowledged.push(move);
    await other.until(() => other.revision >= mover.revision);
  }

  close(): void {
    for (const { connection } of this.players) connection.close();
  }
}
