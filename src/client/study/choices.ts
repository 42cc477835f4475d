import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import type { App } from '../shell/app.ts';
import type { SaveSlot } from '../shell/save-slot.ts';

export const MAX_LINES = 10;
export const PANELS = ['explorer', 'edit', 'details', 'search'] as const;

const ChoicesSchema = v.object({
  /** How many best moves are shown. */
  lines: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LINES)),
  panel: v.nullable(v.picklist(PANELS)),
});

type Choices = Readonly<v.InferOutput<typeof ChoicesSchema>>;

/** How the user has arranged the study board. It holds for every study, and for the next visit. */
export class StudyChoices {
  value: Choices;
  /** It is not stored, so that opening the board never starts the engine unasked. */
  isAnalysing = false;
  private readonly slot: SaveSlot<Choices>;

  constructor(app: App) {
    const read = (data: unknown): Choices | undefined => validated(ChoicesSchema, data);
    this.slot = app.slot({ key: 'pairfive.study.choices', version: 1, read });
    this.value = this.slot.load() ?? { lines: 3, panel: null };
  }

  change(change: Partial<Choices>): void {
    this.value = { ...this.value, ...change };
    this.slot.save(this.value);
  }
}
