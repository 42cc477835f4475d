import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { at } from '../../../src/core/list.ts';
import { unwrap } from '../../../src/core/result.ts';
import { parsePoint } from '../../../src/games/gomoku/notation.ts';
import { freePort } from '../../online/machine.ts';
import { compiled, Measured, scratchFolder } from './measured.ts';
import { type BenchTable, MOVES, Watched } from './tables.ts';

export const PEER = 'boardgame.io@0.50.2';

interface PeerState {
  readonly _stateID: number;
  readonly G: { readonly flips?: Record<string, number> };
}

interface PeerSocket {
  on<Payload>(event: string, listener: (match: string, payload: Payload) => void): void;
  emit(event: string, ...values: unknown[]): void;
  close(): void;
}

type Connect = (url: string, options: object) => PeerSocket;

let installed: { readonly server: string; readonly connect: Connect } | undefined;

/** Into a folder that is thrown away, because it is no dependency of ours. */
function install(): NonNullable<typeof installed> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --no-audit --no-fund ${PEER}`, {
    cwd: folder,
    stdio: 'pipe',
  });
  const server = join(folder, 'server.mjs');
  writeFileSync(server, compiled('peer-server.ts'));
  return { server, connect: createRequire(server)('socket.io-client') };
}

export async function startPeer(): Promise<Measured> {
  installed ??= install();
  return Measured.start([installed.server, `${await freePort()}`]);
}

/** Speaks the peer's protocol straight over a WebSocket. */
export class PeerPlayer extends Watched {
  state: PeerState | null = null;
  readonly socket: PeerSocket;

  constructor(
    url: string,
    private readonly match: string,
    private readonly seat: number,
    seats: number,
  ) {
    super();
    installed ??= install();
    this.socket = installed.connect(url, { transports: ['websocket'], forceNew: true });
    this.socket.on<{ state: PeerState }>('sync', (_, { state }) => this.see(state));
    this.socket.on<PeerState>('update', (_, state) => this.see(state));
    this.socket.emit('sync', match, `${seat}`, undefined, seats);
  }

  move(type: string, args: readonly number[]): void {
    const playerID = `${this.seat}`;
    const action = { type: 'MAKE_MOVE', payload: { type, args, playerID } };
    this.socket.emit('update', action, this.state?._stateID, this.match, playerID);
  }

  private see(state: PeerState): void {
    this.state = state;
    this.changed();
  }
}

export async function peerPlayers(
  url: string,
  match: string,
  seats: number,
): Promise<PeerPlayer[]> {
  const players: PeerPlayer[] = [];
  while (players.length < seats) {
    const player = new PeerPlayer(url, match, players.length, seats);
    await player.until(() => player.state);
    players.push(player);
  }
  return players;
}

export async function openPeerTable(number: number, url: string): Promise<BenchTable> {
  const players = await peerPlayers(`${url}gomoku`, `room${number}`, 2);
  let ply = 0;
  return {
    async move() {
      const { column, row } = unwrap(parsePoint(at(MOVES, ply)));
      at(players, ply++ % 2).move('place', [column, row]);
      for (const player of players) await player.until(() => player.state?._stateID === ply);
    },
    close() {
      for (const { socket } of players) socket.close();
    },
  };
}
