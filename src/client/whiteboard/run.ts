import { at } from '../../core/list.ts';
import type { Face } from '../memory/faces.ts';
import { drawnFace } from '../quiz/faces.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { Lesson } from './lesson.ts';

export type RunIntent =
  { readonly type: 'step'; readonly by: 1 | -1 } | { readonly type: 'skipRun' };

/** One pair of the run through, whose partner is `null` until it is asked for. */
export interface RunScreen {
  readonly progress: string;
  readonly faces: readonly (Face | null)[];
  readonly note: string;
  readonly buttons: readonly Button<RunIntent>[];
}

/** A presenter's clicker sends the page keys. */
export const STEP_KEYS: Readonly<Record<string, 1 | -1>> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

/** Each pair takes two steps. After the last pair there is no step, and the game begins. */
export function stepAfter({ step, deck }: Lesson, by: 1 | -1): Lesson['step'] {
  if (step === null) return null;
  const next = Math.max(0, step + by);
  return next < 2 * deck.pairs.length ? next : null;
}

export function runScreen(app: App, { step, deck }: Lesson): RunScreen | null {
  const texts = app.texts.whiteboard;
  const place = Math.floor((step ?? 0) / 2);
  const pair = deck.pairs[place];
  if (step === null || !pair) return null;
  const isWhole = step % 2 === 1;
  const isLast = isWhole && place + 1 === deck.pairs.length;
  return {
    progress: `${place + 1} / ${deck.pairs.length}`,
    faces: [pair.a, pair.b].map((face, side) =>
      side === 0 || isWhole ? drawnFace(at(deck.faces, face)) : null,
    ),
    note: (isWhole && pair.note) || '',
    buttons: [
      button(texts.earlier, { type: 'step', by: -1 }, { enabled: step > 0 }),
      button(isLast ? texts.play : texts.next, { type: 'step', by: 1 }, { look: 'primary' }),
      button(texts.skip, { type: 'skipRun' }),
    ],
  };
}
