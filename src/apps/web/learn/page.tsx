import { createLearnPage } from '../../../client/learn/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { Exercise } from '../board/exercise.tsx';
import { type View, viewOf } from '../view.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createLearnPage(app), Exercise);
}
