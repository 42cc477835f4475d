import { pagesOf } from '../../../../formats/explorer/pages.ts';
import type { Source } from '../../../../formats/explorer/sources.ts';
import { formatGame } from '../../../../formats/explorer/stored-game.ts';
import { readSaved } from '../../../gomoku/read-saved.ts';
import type { App } from '../../../shell/app.ts';
import type { Item } from '../../../shell/item.ts';
import { pacer } from '../../../shell/pace.ts';
import { recordOf } from '../../game-record.ts';
import type { ExplorerDevice } from './device.ts';

/** Games are replayed for this long at a time, so that the page never blocks. */
const SLICE_MS = 10;

/**
 * Indexes the finished games that the explorer lacks, and drops those that have been deleted. Gives
 * whether anything changed.
 */
export async function indexPlayedGames(app: App, device: ExplorerDevice): Promise<boolean> {
  const indexed = new Set(await device.playedIds());
  const finished = app.collection.list('gomoku').filter(({ isOver }) => isOver);
  const add: Source[] = [];
  const pace = pacer(app.host.clock, () => {}, SLICE_MS);
  const lacking = finished.filter(({ id }) => !indexed.delete(id));
  await pace(lacking, (item) => {
    add.push({ id: item.id, name: item.id, pages: pagesOf(linesOf(item, app)) });
  });
  if (add.length + indexed.size === 0) return false;
  await device.change('played', { add, remove: Array.from(indexed) });
  return true;
}

/** A game that cannot be read, or was called off, gives none. */
function linesOf({ id, data, createdAt }: Item, app: App): string[] {
  const saved = readSaved(data);
  const record = saved && recordOf(saved, app.texts, createdAt);
  return record?.result ? [formatGame(record, id)] : [];
}
