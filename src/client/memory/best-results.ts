import type { Unchecked } from '../../core/json.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { App } from '../shell/app.ts';
import type { MemoryOptions } from './saved.ts';

/** The fewest attempts and the shortest time, which may be from different games. */
export interface Best {
  readonly attempts: number;
  readonly ms: number | null;
}

/** The best result for one deck and size. Only scored solo games without an opening look count. */
export class BestResult {
  /** Whether the game just finished beat an earlier result. */
  wasBeaten = false;
  private readonly id: string | null;

  constructor(
    private readonly app: App,
    { preset, players, openingLook, deck, ids, layout }: MemoryOptions,
  ) {
    const counts = PRESETS[preset].scored && players.length === 1 && !openingLook;
    const pictures = Math.min(layout.pairs, ids.max - ids.min + 1);
    this.id = counts
      ? `best:${typeof deck === 'string' ? deck : `own:${deck.id}`}/${layout.pairs}/${pictures}`
      : null;
  }

  get best(): Best | null {
    const { attempts, ms }: Unchecked<Best> = Object(this.app.collection.get(this.id ?? '')?.data);
    return typeof attempts === 'number' ? { attempts, ms: Number(ms) || null } : null;
  }

  add(result: Best): void {
    if (this.id === null) return;
    const before = this.best ?? result;
    const times = [before.ms, result.ms].filter((ms) => ms !== null);
    const attempts = Math.min(before.attempts, result.attempts);
    const ms = times.length > 0 ? Math.min(...times) : null;
    this.wasBeaten = attempts < before.attempts || (before.ms !== null && ms !== before.ms);
    this.app.collection.save({ id: this.id, kind: 'best', data: { attempts, ms } });
  }
}
