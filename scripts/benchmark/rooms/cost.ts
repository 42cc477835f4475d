import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../src/apps/server/limits.ts';
import { range } from '../../../src/core/list.ts';
import { type Measure, percentile, report } from '../report.ts';
import { Measured, scratchFolder } from './measured.ts';
import { makeRoom, networkFor, OurTable, UNTIMED } from './ours.ts';
import { openPeerTable, PEER, startPeer } from './peer.ts';
import { type BenchTable, openMany, ROOMS } from './tables.ts';

const RUNS = 3;
/** Moves in each room. Together they make a long game. */
const PHASES = { warmUp: 10, paced: 6, peak: 44 };
const PACED_MOVES_PER_SECOND = 500;
const UNENTERED_ROOMS = 10_000;
/** As multiples of the peer's figure, of ours with a tenth of the rooms, and of a room in use. */
const BUDGETS = { cpu: 0.2, memory: 0.4, flat: 1.25, idle: 0.1 };

interface Contender {
  start(): Promise<Measured>;
  open(number: number, url: string): Promise<BenchTable>;
}

type Figures = Record<'peakMicros' | 'pacedMicros' | 'rssKb' | 'heapKb' | 'idleHeapKb', number>;

const ours = (isTimed: boolean): Contender => ({
  start: () => Measured.ours(['--data', scratchFolder()]),
  open: (number, url) => OurTable.open(number, () => url, isTimed),
});

async function measure({ start, open }: Contender, rooms: number): Promise<Figures> {
  const server = await start();
  const empty = await server.usage(true);
  const tables = await openMany(rooms, (number) => open(number, server.url));
  const microsPerMove = async (moves: number, gapMs = 0, some = tables): Promise<number> => {
    const before = await server.usage();
    await Promise.all(
      some.map(async (table, place) => {
        for (const move of range(moves)) {
          if (gapMs) await sleep(move === 0 ? (gapMs * place) / some.length : gapMs);
          await table.move();
        }
      }),
    );
    return ((await server.usage()).cpuMicros - before.cpuMicros) / (moves * some.length);
  };
  await microsPerMove(PHASES.warmUp);
  const pacedMicros = await microsPerMove(
    PHASES.paced,
    1000,
    tables.slice(0, PACED_MOVES_PER_SECOND),
  );
  const peakMicros = await microsPerMove(PHASES.peak);
  const [{ rssBytes }, { heapBytes }] = [await server.usage(), await server.usage(true)];
  for (const table of tables) table.close();
  await sleep(LIMITS.idleMs + 3000);
  const idle = await server.usage(true);
  await server.kill();
  const perRoom = (bytes: number): number => bytes / 1000 / rooms;
  return {
    peakMicros,
    pacedMicros,
    rssKb: perRoom(rssBytes - empty.rssBytes),
    heapKb: perRoom(heapBytes - empty.heapBytes),
    idleHeapKb: perRoom(idle.heapBytes - empty.heapBytes),
  };
}

/** In kilobytes a room. */
async function measureUnentered(): Promise<number> {
  const server = await ours(false).start();
  const empty = await server.usage(true);
  await openMany(UNENTERED_ROOMS, (number) =>
    makeRoom(
      networkFor(number, () => server.url),
      UNTIMED,
    ),
  );
  const { heapBytes } = await server.usage(true);
  await server.kill();
  return (heapBytes - empty.heapBytes) / 1000 / UNENTERED_ROOMS;
}

export async function reportCost(): Promise<void> {
  const runs: Record<'peer' | 'ours' | 'timed' | 'tenfold', Figures>[] = [];
  for (const _ of range(RUNS)) {
    runs.push({
      peer: await measure({ start: startPeer, open: openPeerTable }, ROOMS),
      ours: await measure(ours(false), ROOMS),
      timed: await measure(ours(true), ROOMS),
      tenfold: await measure(ours(false), 10 * ROOMS),
    });
  }
  const median = (who: keyof (typeof runs)[number], figure: keyof Figures): number =>
    percentile(
      runs.map((run) => run[who][figure]),
      0.5,
    );
  const table = (figure: keyof Figures, budget?: number, flat?: number): Measure[] => [
    { name: `${PEER}, in memory`, value: median('peer', figure) },
    {
      name: 'Pairfive on SQLite',
      value: median('ours', figure),
      baseline: median('peer', figure),
      budget,
    },
    { name: 'The same with clocks', value: median('timed', figure) },
    {
      name: `The same with ${10 * ROOMS} rooms`,
      value: median('tenfold', figure),
      baseline: median('ours', figure),
      budget: flat,
    },
  ];
  report(
    `Server CPU for a move at peak, ${ROOMS} rooms`,
    'µs',
    table('peakMicros', BUDGETS.cpu, BUDGETS.flat),
  );
  report(`The same at ${PACED_MOVES_PER_SECOND} moves a second`, 'µs', table('pacedMicros'));
  report('Growth of resident memory for a room', 'kB', table('rssKb', BUDGETS.memory));
  report('Growth of the live heap for a room', 'kB', table('heapKb', BUDGETS.memory));
  const limit = { baseline: median('tenfold', 'heapKb'), budget: BUDGETS.idle };
  report('The same with nobody in the room', 'kB', [
    { name: `${PEER}, after the game`, value: median('peer', 'idleHeapKb') },
    {
      name: `Pairfive, ${10 * ROOMS} rooms after the game`,
      value: median('tenfold', 'idleHeapKb'),
      ...limit,
    },
    {
      name: `Pairfive, ${UNENTERED_ROOMS} never entered`,
      value: await measureUnentered(),
      ...limit,
    },
  ]);
}
