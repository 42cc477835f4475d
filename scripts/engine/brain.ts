import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { pointsOf, stoneAt } from '../../src/games/gomoku/board.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import type { Position } from '../../src/games/gomoku/position.ts';
import type { GomokuSetup } from '../../src/games/gomoku/rules.ts';
import type { Player } from './match.ts';

const RULE_CODES = { freestyle: 0, standard: 1, renju: 4 };
/** How long an engine that is limited by nodes, or is starting up, may stay silent. */
const PATIENCE_MS = 60_000;

/** The protocol has no way to claim a win. This is how our own engine words it. */
const WIN_CLAIM = /^MESSAGE depth \d+, score 29\d{3},/;
const ABOUT_REPLY = /name\s*=/i;

function isReply(line: string): boolean {
  return !/^(MESSAGE|DEBUG|INFO|\s*$)/.test(line) && !ABOUT_REPLY.test(line);
}

export interface BrainLimits {
  readonly nodes?: number;
  readonly timeMs?: number;
}

/** Any Gomocup engine, as a child process. A JavaScript file is run with this Node. */
export class Brain implements Player {
  readonly name: string;
  readonly timeMs: number | undefined;
  claimsWin = false;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;
  private failure = 'it stopped';

  constructor(
    path: string,
    private readonly limits: BrainLimits,
  ) {
    this.timeMs = limits.timeMs;
    const limit = [limits.nodes && `${limits.nodes} nodes`, limits.timeMs && `${limits.timeMs} ms`];
    this.name = `${basename(path)} (${limit.filter(Boolean).join(', ')})`;
    const [program, ...rest] = /\.[cm]?js$/.test(path) ? [process.execPath, path] : [resolve(path)];
    this.child = spawn(program, rest, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.on('error', ({ message }) => {
      this.failure = message;
    });
    // Writing to an engine that has died is reported when its reply does not come.
    this.child.stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Some engines, Rapfi among them, drop commands for a moment after they have printed a move. */
  async ready(): Promise<void> {
    const timer = setInterval(() => this.send(['ABOUT']), 50);
    await this.ask(['ABOUT'], (line) => ABOUT_REPLY.test(line)).finally(() => clearInterval(timer));
  }

  async start({ rule, size }: GomokuSetup): Promise<void> {
    await this.ready();
    this.claimsWin = false;
    const { nodes, timeMs = PATIENCE_MS } = this.limits;
    const reply = await this.ask([`INFO rule ${RULE_CODES[rule]}`, `START ${size}`]);
    if (reply !== 'OK') throw new Error(`${this.name} answered START with "${reply}"`);
    this.send([
      `INFO rule ${RULE_CODES[rule]}`,
      `INFO timeout_turn ${timeMs}`,
      'INFO timeout_match 0',
      'INFO thread_num 1',
      ...(nodes ? [`INFO max_node ${nodes}`] : []),
    ]);
  }

  async move({ board, moves, toMove }: Position): Promise<string> {
    const points = new Map(pointsOf(board).map((point) => [formatPoint(point), point]));
    const stones = moves
      .flatMap((move) => points.get(move) ?? [])
      .map((point) => `${point.column},${point.row},${stoneAt(board, point) === toMove ? 1 : 2}`);
    const reply = await this.ask(['BOARD', ...stones, 'DONE']);
    const [, column, row] = /^(\d+),(\d+)$/.exec(reply) ?? [];
    return row ? formatPoint({ column: Number(column), row: Number(row) }) : reply;
  }

  end(): void {
    this.child.stdin.end('END\r\n');
    setTimeout(() => this.child.kill(), 2_000).unref();
  }

  private send(lines: readonly string[]): void {
    this.child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  private async ask(lines: readonly string[], isAwaited = isReply): Promise<string> {
    this.send(lines);
    const timer = setTimeout(() => this.child.kill(), PATIENCE_MS + (this.timeMs ?? 0));
    try {
      for (;;) {
        const { done, value } = await this.lines.next();
        if (done) throw new Error(`No reply from ${this.name}: ${this.failure}`);
        if (WIN_CLAIM.test(value)) this.claimsWin = true;
        if (isAwaited(value)) return value.trim();
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
