import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../src/apps/server/limits.ts';
import { at, range } from '../../../src/core/list.ts';
import { MAX_PAIRS } from '../../../src/games/memory/layout.ts';
import { MAX_RACERS } from '../../../src/rooms/kinds/race/race.ts';
import { fillRace } from '../../online/long-race.ts';
import { type Measure, percentile, report } from '../report.ts';
import { Measured } from './measured.ts';
import { makeRoom, networkFor, OurTable, Player } from './ours.ts';
import { type BenchStore, onPostgres, onSqlite } from './stores.ts';
import { openMany } from './tables.ts';

/** The figure is the median of this many loads, so that one hiccup of the machine does not decide. */
const LOADS = 5;
/** The bystanders take turns, so that none passes its rate limit or runs out of moves. */
const TABLES = 200;
const GAP_MS = 2;
const QUIET_MS = 2000;
/** As a multiple of the median move while nothing loads. */
const BUDGET = 10;

const RACE = { game: 'race', seed: 1, deck: 'words', pairs: MAX_PAIRS, revealMs: 2000 } as const;

async function makeLargestRooms(store: BenchStore): Promise<{ id: string; token: string }[]> {
  const node = await Measured.ours(store.args);
  const network = networkFor(0, () => node.url);
  const rooms = await Promise.all(range(LOADS).map(() => makeRoom(network, RACE)));
  await node.kill();
  const opened = await store.open();
  const size = { pupils: MAX_RACERS, pairs: MAX_PAIRS, bytes: LIMITS.logBytes };
  for (const room of rooms) await fillRace(opened, { ...room, ...size });
  await opened.close();
  return rooms;
}

/** Gives a function that plays one move after another until `end` settles, and gives their times. */
async function bystanders(node: Measured) {
  const tables = await openMany(TABLES, (n) => OurTable.open(n, () => node.url));
  let moves = 0;
  async function playUntil(end: Promise<unknown>): Promise<number[]> {
    const times: number[] = [];
    let hasEnded = false;
    void end.then(() => {
      hasEnded = true;
    });
    while (!hasEnded) {
      const start = performance.now();
      await at(tables, moves++ % TABLES).move();
      times.push(performance.now() - start);
      await sleep(GAP_MS);
    }
    return times;
  }
  return { tables, playUntil };
}

async function measure(store: BenchStore): Promise<Measure[]> {
  const rooms = await makeLargestRooms(store);
  const node = await Measured.ours(store.args);
  const { tables, playUntil } = await bystanders(node);
  const network = networkFor(0, () => node.url);
  const quiet: number[][] = [];
  const loading: number[][] = [];
  const loadMs: number[] = [];
  for (const { id, token } of rooms) {
    quiet.push(await playUntil(sleep(QUIET_MS)));
    const start = performance.now();
    const teacher = new Player(network, id, token);
    loading.push(await playUntil(teacher.until(() => teacher.connection.view)));
    loadMs.push(performance.now() - start);
    teacher.connection.close();
  }
  for (const table of tables) table.close();
  await node.kill();
  const median = (times: readonly number[]): number => percentile(times, 0.5);
  const slowest = (runs: number[][]): number => median(runs.map((times) => Math.max(...times)));
  const baseline = median(quiet.flat());
  const name = store.name.replace(/,.*/, '');
  return [
    { name: `${name}, loading the room`, value: median(loadMs) },
    { name: `${name}, usual move`, value: baseline },
    { name: `${name}, slowest move while nothing loads`, value: slowest(quiet), baseline },
    { name: `${name}, median move while it loads`, value: median(loading.flat()), baseline },
    { name: `${name}, p99 while it loads`, value: percentile(loading.flat(), 0.99), baseline },
    {
      name: `${name}, slowest move while it loads`,
      value: slowest(loading),
      baseline,
      budget: BUDGET,
    },
  ];
}

export async function reportLoading(): Promise<void> {
  const heading = `A bystander's move while a full race of ${MAX_RACERS} and ${MAX_PAIRS} pairs loads`;
  report(heading, 'ms', [...(await onSqlite(measure)), ...(await onPostgres(measure))]);
}
