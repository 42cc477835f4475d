import { range } from '../../../core/list.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { err, ok, type Result, unwrap } from '../../../core/result.ts';
import { engineWith } from '../../../engine/engine.ts';
import type { Analysis, Engine, SearchLimits } from '../../../engine/index.ts';
import { loadNetwork } from '../../../engine/network/network.ts';
import type { Point } from '../../../games/gomoku/board.ts';
import { parsePosition } from '../../../games/gomoku/judge.ts';
import { formatPoint, formatPos, PASS, parsePoint } from '../../../games/gomoku/notation.ts';
import { type Position, play } from '../../../games/gomoku/position.ts';
import { RULE_NAMES } from '../../../games/gomoku/rules.ts';
import { andThen } from './and-then.ts';
import type { Settings } from './settings.ts';
import type { Stones } from './stones.ts';

export interface Host {
  readonly version: string;
  readonly say: (line: string) => void;
  readonly now: () => number;
  readonly random: Random;
  readonly shouldStop: () => boolean;
}

/** What one search asks for besides the manager's limits, and how much of the turn's time it may use. */
export interface Request extends SearchLimits {
  readonly share?: number;
}

const WARM_UP = { pos: 'f6g7h6g5e7', nodes: 8_000, timeMs: 60 };
/** In the middle of the board Black is far ahead, so an even opening starts this near a corner. */
const OPENING_SPREAD = 5;

/** Runs the engine within a manager's settings. All the searches of a turn share one clock. */
export class Player {
  private engine: { readonly tableBytes: number; readonly value: Engine } | undefined;
  /** One serves every engine in turn, so that no move waits for it to load. */
  private readonly network = loadNetwork();
  private turnStart = 0;

  constructor(
    private readonly host: Host,
    private readonly settings: Settings,
  ) {}

  /** Builds every rule's tables and lets the compiler see the search run, before any clock does. */
  warmUp(size: number): void {
    const engine = this.newEngine(2 ** 18);
    for (const rule of RULE_NAMES) {
      const position = unwrap(parsePosition(WARM_UP.pos, { rule, size }));
      engine.search(position, { nodes: 0 });
      engine.search(position, { ...WARM_UP, hurry: true });
    }
  }

  forget(): void {
    this.engine?.value.clear();
  }

  /** Runs the searches that answer one command, and charges them to the game's clock. */
  turn<Value>(work: () => Value): Value {
    this.turnStart = this.host.now();
    const value = work();
    this.settings.spend(Math.round(this.host.now() - this.turnStart));
    return value;
  }

  think(stones: Stones, request: Request): Result<Analysis> {
    return andThen(this.positionOf(stones), (position) => this.search(position, request));
  }

  /** Two stones after which the opponent gains nothing by choosing a colour. */
  evenPair(stones: Stones): Result<Point[]> {
    return andThen(this.positionOf(stones), (position) =>
      andThen(this.search(position, { balance: true, share: 0.3 }), ({ move: first }) =>
        andThen(this.search(unwrap(play(position, first)), { balance: true }), ({ move }) =>
          ok([first, move].map(pointOf)),
        ),
      ),
    );
  }

  /** The three stones that open Swap2: two at random, and the one that makes them even. */
  evenOpening(size: number, timeMs: number): Result<Point[]> {
    const points = range(OPENING_SPREAD ** 2).map((n) =>
      formatPoint({ column: 1 + (n % OPENING_SPREAD), row: 1 + Math.floor(n / OPENING_SPREAD) }),
    );
    const two = shuffled(points, this.host.random).slice(0, 2);
    return andThen(this.settings.rule(), (rule) => {
      const position = unwrap(parsePosition(formatPos(two), { rule, size }));
      const third = this.search(position, { balance: true, timeMs });
      return andThen(third, ({ move }) => ok([...two, move].map(pointOf)));
    });
  }

  private positionOf(stones: Stones): Result<Position> {
    const fault = this.settings.fault();
    if (fault) return err(fault);
    return andThen(this.settings.rule(), (rule) =>
      ok(stones.position(rule, stones.colourToMove())),
    );
  }

  private search(position: Position, { share = 1, ...request }: Request): Result<Analysis> {
    const { host, settings } = this;
    const started = host.now();
    return andThen(this.readyEngine(), (engine) => {
      const limits = settings.limits();
      const left =
        Math.min(limits.timeMs, request.timeMs ?? Infinity) - (host.now() - this.turnStart);
      const timeMs = share * Math.max(0, left);
      const { shouldStop } = host;
      const analysis = engine.search(position, { ...limits, ...request, timeMs, shouldStop });
      if (!analysis.ok || analysis.value.move === PASS) return err('there is no legal move');
      const { depth, score, nodes } = analysis.value;
      const ms = Math.round(host.now() - started);
      host.say(`MESSAGE depth ${depth}, score ${score}, ${nodes} nodes, ${ms} ms`);
      return analysis;
    });
  }

  private newEngine(tableBytes: number): Engine {
    return engineWith({ now: this.host.now, tableBytes }, this.network);
  }

  private readyEngine(): Result<Engine> {
    const fault = this.settings.fault();
    if (fault) return err(fault);
    return andThen(this.settings.tableBytes(), (tableBytes) => {
      if (this.engine?.tableBytes !== tableBytes) {
        this.engine = { tableBytes, value: this.newEngine(tableBytes) };
      }
      return ok(this.engine.value);
    });
  }
}

export function pointOf(move: string): Point {
  return unwrap(parsePoint(move));
}
