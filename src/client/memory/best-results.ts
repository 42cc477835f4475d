import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { App } from '../shell/app.ts';
import type { SaveFormat, SaveSlot } from '../shell/save-slot.ts';
import type { MemoryOptions } from './saved.ts';

const BestSchema = v.object({ attempts: v.number(), ms: v.nullable(v.number()) });

/** The fewest attempts and the shortest time, which may be from different games. */
export type Best = Readonly<v.InferOutput<typeof BestSchema>>;

const FORMAT: SaveFormat<Record<string, Best>> = {
  key: 'pairfive.memory.best',
  version: 1,
  read: (data) => validated(v.record(v.string(), BestSchema), data),
};

/** The best result for one deck and size. Only scored solo games without an opening look count. */
export class BestResult {
  /** Whether the game just finished beat an earlier result. */
  wasBeaten = false;
  private all: Record<string, Best>;
  private readonly key: string | null;
  private readonly slot: SaveSlot<Record<string, Best>>;

  constructor(app: App, { preset, players, openingLook, deck, ids, layout }: MemoryOptions) {
    const counts = PRESETS[preset].scored && players.length === 1 && !openingLook;
    const pictures = Math.min(layout.pairs, ids.max - ids.min + 1);
    this.key = counts
      ? `${typeof deck === 'string' ? deck : `own:${deck.id}`}/${layout.pairs}/${pictures}`
      : null;
    this.slot = app.slot(FORMAT);
    this.all = this.slot.load() ?? {};
  }

  get best(): Best | null {
    return (this.key !== null && this.all[this.key]) || null;
  }

  add(result: Best): void {
    if (this.key === null) return;
    this.all = this.slot.loadIfChanged() ?? this.all;
    const before = this.best ?? result;
    const times = [before.ms, result.ms].filter((ms) => ms !== null);
    const attempts = Math.min(before.attempts, result.attempts);
    const ms = times.length > 0 ? Math.min(...times) : null;
    this.wasBeaten = attempts < before.attempts || (before.ms !== null && ms !== before.ms);
    this.all = { ...this.all, [this.key]: { attempts, ms } };
    this.slot.save(this.all);
  }
}
