import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../../src/core/list.ts';
import { MAX_RACERS } from '../../../src/rooms/kinds/race/race.ts';
import { nodeNetwork } from '../../online/network.ts';
import { type Measure, percentile, report } from '../report.ts';
import { Measured } from './measured.ts';
import { Player } from './ours.ts';
import { PEER, peerPlayers, startPeer } from './peer.ts';
import { type BenchStore, onPostgres, onSqlite, storedMoves } from './stores.ts';

const WAVES = 100;
/** The peer needs seconds for a wave. */
const PEER_WAVES = 10;
const GAP_MS = 200;
/** As a share of the peer's time, at the 99th percentile. */
const BUDGET = 0.2;

type Flip = (wave: number) => Promise<void>;

/** From sending a flip to seeing it confirmed, while everyone sends at the same instant. */
async function latencies(pupils: readonly Flip[], waves: number): Promise<number[]> {
  const times: number[] = [];
  for (const wave of range(waves)) {
    await sleep(GAP_MS);
    const start = performance.now();
    await Promise.all(
      pupils.map((flip) => flip(wave).then(() => times.push(performance.now() - start))),
    );
  }
  return times;
}

function summary(name: string, times: readonly number[], peer?: readonly number[]): Measure[] {
  const limit = peer && { baseline: percentile(peer, 0.99), budget: BUDGET };
  return [
    { name: `${name}, median`, value: percentile(times, 0.5) },
    { name: `${name}, p99`, value: percentile(times, 0.99), ...limit },
  ];
}

function faceDownCard({ connection: { view } }: Player): string {
  const places = view?.game === 'race' ? (view.board?.snapshot.view.places ?? []) : [];
  const faceDown = range(places.length).filter((index) => at(places, index).card === null);
  return `${at(faceDown, Math.floor(Math.random() * faceDown.length))}`;
}

async function runRace(nodes: readonly Measured[]): Promise<{ id: string; times: number[] }> {
  const networks = range(MAX_RACERS).map((n) => nodeNetwork(() => at(nodes, n % nodes.length).url));
  const setup = { game: 'race', seed: 1, deck: 'words', pairs: 15, revealMs: 2000 } as const;
  const [id, teacher] = await Player.make(at(networks, 0), setup);
  const pupils = networks.map((network) => new Player(network, id));
  await Promise.all(pupils.map((pupil, n) => pupil.act({ kind: 'join', name: `Pupil ${n}` })));
  await teacher.act({ kind: 'start' });
  for (const pupil of pupils) await pupil.until(() => pupil.connection.view?.round);
  const flips = pupils.map((pupil) => () => pupil.act({ kind: 'move', move: faceDownCard(pupil) }));
  const times = await latencies(flips, WAVES);
  for (const { connection } of [teacher, ...pupils]) connection.close();
  return { id, times };
}

/** The first race after a start is slower, because the code has yet to be compiled. */
async function ourRaces(
  store: BenchStore,
  peer: readonly number[],
): Promise<{ times: Measure[]; uncounted: Measure }> {
  const nodes = await Promise.all(range(store.nodes).map(() => Measured.ours(store.args)));
  const [first, second] = [await runRace(nodes), await runRace(nodes)];
  await Promise.all(nodes.map((node) => node.kill()));
  const stored = [...(await storedMoves(store, [first.id, second.id])).values()].flat().length;
  return {
    times: [
      ...summary(`${store.name}, first race`, first.times, peer),
      ...summary(`${store.name}, second race`, second.times, peer),
    ],
    uncounted: { name: store.name, value: Math.abs(2 * MAX_RACERS * WAVES - stored), budget: 0 },
  };
}

async function peerRace(): Promise<number[]> {
  const server = await startPeer();
  const pupils = await peerPlayers(`${server.url}race`, 'class', MAX_RACERS);
  const flips = pupils.map(
    (pupil, seat): Flip =>
      (wave) => {
        pupil.move('flip', []);
        return pupil.until(() => pupil.state?.G.flips?.[seat] === wave + 1);
      },
  );
  const times = await latencies(flips, PEER_WAVES);
  for (const { socket } of pupils) socket.close();
  await server.kill();
  return times;
}

export async function reportRace(): Promise<void> {
  const peer = await peerRace();
  const race = (store: BenchStore) => ourRaces(store, peer);
  const runs = [await onSqlite(race), await onPostgres(race)];
  const times = [...summary(PEER, peer), ...runs.flatMap((run) => run.times)];
  report(`${MAX_RACERS} pupils flipping at once, until each flip is confirmed`, 'ms', times);
  report(
    `Of ${2 * MAX_RACERS * WAVES}, those not stored once`,
    'flips',
    runs.map((run) => run.uncounted),
  );
}
