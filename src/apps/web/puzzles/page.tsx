import { createPuzzlesPage } from '../../../client/puzzles/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { Exercise } from '../board/exercise.tsx';
import { engine } from '../engine.ts';
import { type View, viewOf } from '../view.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createPuzzlesPage(app, engine), Exercise);
}
