import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../../src/core/list.ts';
import { type Measure, percentile, report } from '../report.ts';
import { Measured } from './measured.ts';
import { OurTable } from './ours.ts';
import { type BenchStore, onPostgres, onSqlite, storedMoves } from './stores.ts';
import { MOVES, openMany, ROOMS, Watched } from './tables.ts';

const KILLS = 200;
/** After so many the rooms are replaced, before their games run out. */
const KILLS_PER_GAME = 20;
/** A node is killed at a random count of moves acknowledged since it came back. */
const MOVES_PER_LIFE = { least: 200, most: 1000 };
const FAILOVERS = 5;
/** As a multiple of the time that the same moves take with no node killed. */
const FAILOVER_BUDGET = 7.5;

const startNodes = ({ args, nodes }: BenchStore): Promise<Measured[]> =>
  Promise.all(range(nodes).map(() => Measured.ours(args)));

/** Plays flat out while the nodes are killed in turn, and then lets each last move through. */
async function playThroughKills(store: BenchStore, nodes: Measured[]): Promise<OurTable[]> {
  const tables = await openMany(ROOMS, (n) =>
    OurTable.open(n, (seat) => at(nodes, seat % nodes.length).url),
  );
  const progress = new Watched();
  let [moves, isOver] = [0, false];
  const playing = tables.map(async (table) => {
    while (!isOver && table.acknowledged.length < MOVES.length) {
      await table.move();
      moves++;
      progress.changed();
    }
  });
  for (const kill of range(KILLS_PER_GAME)) {
    const { least, most } = MOVES_PER_LIFE;
    const goal = moves + least + Math.random() * (most - least);
    await progress.until(() => moves >= goal);
    const doomed = at(nodes, kill % nodes.length);
    await doomed.kill();
    nodes[kill % nodes.length] = await Measured.ours(store.args, new URL(doomed.url).port);
  }
  isOver = true;
  await Promise.all(playing);
  for (const table of tables) table.close();
  return tables;
}

async function killOften(store: BenchStore): Promise<Measure[]> {
  const nodes = await startNodes(store);
  const tables: OurTable[] = [];
  for (const _ of range(KILLS / KILLS_PER_GAME))
    tables.push(...(await playThroughKills(store, nodes)));
  await Promise.all(nodes.map((node) => node.kill()));
  const stored = await storedMoves(
    store,
    tables.map(({ id }) => id),
  );
  const times = tables.flatMap(({ id, acknowledged }) =>
    acknowledged.map((move) => stored.get(id)?.filter((each) => each === move).length ?? 0),
  );
  return [
    { name: `${store.name}: acknowledged`, value: times.length },
    { name: `${store.name}: lost`, value: times.filter((count) => count === 0).length, budget: 0 },
    { name: `${store.name}: doubled`, value: times.filter((count) => count > 1).length, budget: 0 },
  ];
}

export async function reportKills(): Promise<void> {
  const measures = [...(await onSqlite(killOften)), ...(await onPostgres(killOften))];
  report(
    `After ${KILLS} kill -9 on each store, with ${ROOMS} games playing flat out`,
    'moves',
    measures,
  );
}

/** How long until both players of every game have moved again: first with no fault, then with one. */
async function failOver(store: BenchStore): Promise<[undisturbedMs: number, killedMs: number]> {
  const nodes = await startNodes(store);
  let isKilled = false;
  // As nginx does, which tries the next node when one refuses the connection.
  const siteOf = (seat: number): string => at(nodes, isKilled ? 1 : seat).url;
  const tables = await openMany(ROOMS, (n) => OurTable.open(n, siteOf));
  const bothMove = async (): Promise<number> => {
    const start = performance.now();
    await Promise.all(tables.map((table) => table.move().then(() => table.move())));
    return performance.now() - start;
  };
  for (const _ of range(10)) await bothMove();
  const undisturbedMs = await bothMove();
  const recovery = bothMove();
  await sleep(1);
  isKilled = true;
  await at(nodes, 0).kill();
  const killedMs = await recovery;
  for (const table of tables) table.close();
  await at(nodes, 1).kill();
  return [undisturbedMs, killedMs];
}

export async function reportFailover(): Promise<void> {
  const runs: [number, number][] = [];
  for (const _ of range(FAILOVERS)) runs.push(await onPostgres(failOver));
  const killed = runs.map(([, ms]) => ms);
  const undisturbed = runs.map(([ms]) => ms);
  const limit = { baseline: percentile(undisturbed, 0.5), budget: FAILOVER_BUDGET };
  report(`Until both players in each of ${ROOMS} games have moved, in ${FAILOVERS} runs`, 'ms', [
    { name: 'No node killed, median (baseline)', value: limit.baseline },
    { name: 'One of two killed, median', value: percentile(killed, 0.5), ...limit },
    { name: 'One of two killed, slowest', value: percentile(killed, 1), ...limit },
  ]);
}
