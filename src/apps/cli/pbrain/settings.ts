import { err, ok, type Result } from '../../../core/result.ts';
import { excerpt } from '../../../core/typed-text.ts';
import { DEFAULT_TABLE_BYTES, MAX_TABLE_BYTES, MIN_TABLE_BYTES } from '../../../engine/engine.ts';
import type { SearchLimits } from '../../../engine/index.ts';
import type { Rule } from '../../../games/gomoku/rules.ts';

const KEYS = [
  'rule',
  'timeout_turn',
  'timeout_match',
  'time_left',
  'max_memory',
  'hash_size',
  'max_node',
  'max_depth',
] as const;
type Key = (typeof KEYS)[number];

const RULE_CODES: Readonly<Record<number, Rule>> = {
  0: 'freestyle',
  1: 'standard',
  4: 'renju',
  5: 'renju',
};
/** Renju to Yixin-Board, but a continuous game to everyone else. */
const YIXIN_RENJU = 2;

const DEFAULT_TURN_MS = 5_000;
/** The share of the game's remaining time that one move may take is one in so many. */
const MOVES_AHEAD = 16;
/** Kept back from each move for the pipe, the scheduler and the garbage collector. */
const SPARE_MS = 10;
const SPARE_SHARE = 0.04;
/** What Node and the engine take besides the table. */
const BASE_MEMORY = 86 * 2 ** 20;
/** A limit from here up to `BASE_MEMORY` gets the smallest table. */
const MIN_MEMORY = 78 * 2 ** 20;
const MAX_UNASKED_TABLE_BYTES = 2 ** 28;

/** The `INFO` values. The protocol allows no reply to them, so a fault is told when they are used. */
export class Settings {
  speaksYixin = false;
  private readonly typed = new Map<Key, string>();
  /** What `time_left` has come down to since the manager last sent it. */
  private countedTimeLeft: number | undefined;

  set(name: string, value: string): void {
    const key = KEYS.find((known) => known === name);
    if (key) this.typed.set(key, value);
  }

  /** The first value that is not a number, in words. */
  fault(): string | undefined {
    const bad = [...this.typed].find(
      ([key, value]) => !(key === 'time_left' ? /^-?\d+$/ : /^-1$|^\d+$/).test(value),
    );
    return bad && `INFO ${bad[0]} must be a whole number, not "${excerpt(bad[1])}"`;
  }

  rule(): Result<Rule> {
    const code = this.number('rule') ?? 0;
    const rule = code === YIXIN_RENJU && this.speaksYixin ? 'renju' : RULE_CODES[code];
    return rule
      ? ok(rule)
      : err(`rule ${code} is not supported: use 0 (freestyle), 1 (standard) or 4 (renju)`);
  }

  tableBytes(): Result<number> {
    const memory = this.limit('max_memory');
    if (memory !== undefined && memory < MIN_MEMORY) {
      return err(`max_memory must be at least ${MIN_MEMORY} bytes`);
    }
    // Half of the rest is left for garbage that has not been collected yet.
    const room = memory === undefined ? MAX_TABLE_BYTES : (memory - BASE_MEMORY) / 2;
    const kilobytes = this.limit('hash_size');
    const unasked = memory === undefined ? DEFAULT_TABLE_BYTES : MAX_UNASKED_TABLE_BYTES;
    const wanted = kilobytes === undefined ? unasked : kilobytes * 1024;
    return ok(Math.max(MIN_TABLE_BYTES, Math.min(wanted, room, MAX_TABLE_BYTES)));
  }

  limits(): SearchLimits & { readonly timeMs: number } {
    const nodes = this.limit('max_node');
    const depth = this.limit('max_depth');
    const turn = this.number('timeout_turn') ?? (nodes || depth ? Infinity : DEFAULT_TURN_MS);
    const allowed = Math.min(turn, this.timeLeft() / MOVES_AHEAD);
    return { nodes, depth, timeMs: Math.max(0, allowed * (1 - SPARE_SHARE) - SPARE_MS) };
  }

  /** Keeps the game's clock for a manager that does not send `time_left` before every move. */
  spend(ms: number): void {
    const left = this.timeLeft() - ms;
    this.countedTimeLeft = Number.isFinite(left) ? left : undefined;
    this.typed.delete('time_left');
  }

  /** A `time_left` that no move has used yet is kept, because Yixin-Board sends it before `START`. */
  newGame(): void {
    this.countedTimeLeft = undefined;
  }

  private timeLeft(): number {
    if (this.number('timeout_match') === 0) return Infinity;
    return (
      this.number('time_left') ?? this.countedTimeLeft ?? this.limit('timeout_match') ?? Infinity
    );
  }

  private number(key: Key): number | undefined {
    const typed = this.typed.get(key);
    return typed === undefined ? undefined : Number(typed);
  }

  /** For the keys where 0, or Yixin's -1, means no limit. */
  private limit(key: Key): number | undefined {
    const number = this.number(key);
    return number !== undefined && number > 0 ? number : undefined;
  }
}
