import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { App } from '../shell/app.ts';
import type { MemoryOptions } from './saved.ts';

const BestSchema = v.object({ attempts: v.number(), ms: v.nullable(v.number()) });

/** The fewest attempts and the shortest time, which may be from different games. */
export type Best = Readonly<v.InferOutput<typeof BestSchema>>;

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
    return validated(BestSchema, this.app.collection.get(this.id ?? '')?.data) ?? null;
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
