import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { unwrap } from '../../src/core/result.ts';
import { engineWith } from '../../src/engine/engine.ts';
import { createEngine, type Engine, LEVELS } from '../../src/engine/index.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';
import { Brain } from './brain.ts';
import { endsInWin } from './ends-in-win.ts';
import { formatScore, type Player, playMatch } from './match.ts';

const DEFENDER_NODES = 5_000;

const now = (): number => performance.now();

/** Every position is said to be a forced win for the player to move. */
export function findWins(positions: readonly Position[], timeMs: number): void {
  const engine = createEngine({ now });
  const defender = engineWith({ now });
  const times: number[] = [];
  let falseWins = 0;
  for (const position of positions) {
    engine.clear();
    const started = now();
    const { win, line } = unwrap(engine.search(position, { timeMs }));
    if (!win) continue;
    times.push(now() - started);
    if (!endsInWin(position, line) || !winsOut(position, engine, defender, timeMs)) falseWins++;
  }
  const share = ((100 * times.length) / positions.length).toFixed(1);
  const median = times.sort((a, b) => a - b)[times.length >> 1]?.toFixed(1);
  console.log(`${times.length} of ${positions.length} found (${share}%), median ${median} ms`);
  console.log(`${falseWins} of them failed, in their own line or against the pattern model`);
}

/** Plays a claimed win to its end under the plain rules. */
function winsOut(start: Position, attacker: Engine, defender: Engine, timeMs: number): boolean {
  let position = start;
  while (!position.ending) {
    const analysis =
      position.toMove === start.toMove
        ? attacker.search(position, { timeMs })
        : defender.search(position, { nodes: DEFENDER_NODES, hurry: true });
    position = unwrap(play(position, unwrap(analysis).move));
  }
  return position.ending.winner === start.toMove;
}

/** The engines take turns on each opening, so that they meet the same load on the machine. */
export async function compareSpeed(
  paths: readonly string[],
  openings: readonly Position[],
  nodes: number,
): Promise<void> {
  const runs = paths.map((path) => ({ brain: new Brain(path, { nodes }), ms: 0 }));
  for (const opening of openings) {
    for (const run of runs) {
      await run.brain.start({ rule: opening.rule, size: opening.board.size });
      const started = now();
      await run.brain.move(opening);
      run.ms += now() - started;
    }
  }
  for (const { brain, ms } of runs) {
    console.log(
      `${brain.name}: ${Math.round((nodes * openings.length) / ms)} thousand nodes a second`,
    );
    brain.end();
  }
}

/** Each level from `from` to `to` plays the one below it. */
export async function climbLevels(
  openings: readonly Position[],
  from: number,
  to: number,
): Promise<void> {
  for (let level = from; level <= Math.min(to, LEVELS.length); level++) {
    const { points, conduct } = await playMatch(
      [levelPlayer(level), levelPlayer(level - 1)],
      openings,
    );
    const ms = (conduct[0].totalMs / conduct[0].moves).toFixed(0);
    const forfeits = conduct[0].forfeits + conduct[1].forfeits;
    console.log(
      `level ${level} against ${level - 1}: ${formatScore(points)}; ${ms} ms a move; ${forfeits} forfeits`,
    );
  }
}

function levelPlayer(level: number): Player {
  const engine = createEngine({ now });
  let seed = 1000 * level;
  return {
    name: `level ${level}`,
    start: async () => void seed++,
    move: async (position) => unwrap(engine.chooseMove(position, { level, seed })).move,
  };
}

/** Runs after the bundle, in a fresh process whose clock and memory were read before it. */
const PROBE = `
const engine = pairfive.createEngine({ now: () => performance.now() });
const stones = Array(225).fill(null);
stones[112] = 'black';
const position = { rule: 'renju', board: { size: 15, stones }, moves: ['h8'], toMove: 'white', ending: null };
engine.search(position, { nodes: 1 });
const ready = performance.now() - started;
let last = performance.now(), gap = 0;
const shouldStop = () => { gap = Math.max(gap, performance.now() - last); last = performance.now(); return false; };
const { nodes } = engine.search(position, { timeMs: 2000, shouldStop }).value;
const megabytes = (process.memoryUsage().rss - bare) / 2 ** 20;
console.log('ready in', Math.round(ready), 'ms;', Math.round(nodes / 2000), 'thousand nodes a second;',
  Math.round(megabytes), 'MB above bare Node; longest wait for a stop', Math.round(gap), 'ms');`;

/** What the engine costs a browser or a phone: download, start-up and memory, with and without a JIT. */
export async function measureCost(): Promise<void> {
  const built = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'src/engine/index.ts', formats: ['iife'], name: 'pairfive' },
    },
  });
  const [bundle] = [built]
    .flat()
    .flatMap((result) => ('output' in result ? [result.output[0].code] : []));
  if (!bundle) throw new Error('The engine did not build');
  console.log(`${(gzipSync(bundle).length / 1000).toFixed(1)} kB gzipped`);
  const input = `const started = performance.now(), bare = process.memoryUsage().rss;
    (0, eval)(${JSON.stringify(bundle)});${PROBE}`;
  for (const flags of [[], ['--jitless', '--no-expose-wasm']]) {
    const figures = execFileSync(process.execPath, flags, { input, encoding: 'utf8' });
    console.log(`${flags[0] ?? 'with a JIT'}: ${figures.trim()}`);
  }
}
