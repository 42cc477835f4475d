import type { Texts } from '../../locales/texts.ts';
import { button, link } from '../shell/button.ts';
import { BIN_DAYS, DAY_MS } from '../shell/item.ts';
import type { CatalogueEntry } from './catalogue.ts';
import type { LibraryRow } from './screen.ts';

/** A row of the library, or with `isBin` of the bin. An item that has left that list offers Undo. */
export function rowOf(
  entry: CatalogueEntry,
  isBin: boolean,
  now: number,
  texts: Texts['library'],
): LibraryRow {
  const { title, details, date } = entry;
  const { id, kind, deletedAt } = entry.item;
  const row = { id, kind, title, details, date, open: null, buttons: [], undo: null };
  if (isBin !== (deletedAt !== null)) {
    const undo = button(texts.undo, { type: isBin ? 'remove' : 'putBack', id }, { look: 'link' });
    return { ...row, status: isBin ? texts.isBack : texts.removed, undo };
  }
  if (deletedAt !== null) {
    const daysLeft = BIN_DAYS - Math.floor(Math.max(now - deletedAt, 0) / DAY_MS);
    const buttons = [
      button(texts.putBack, { type: 'putBack', id }, { icon: 'undo' }),
      button(texts.erase, { type: 'erase', id }, { icon: 'remove' }),
    ];
    return { ...row, status: texts.daysLeft(Math.max(daysLeft, 0)), buttons };
  }
  const checked = entry.check();
  return {
    ...row,
    status: checked ? checked.outcome : texts.unreadable,
    open: checked && link(title, checked.route),
    buttons: [
      button(texts.rename, { type: 'rename', id }, { icon: 'edit' }),
      button(texts.remove, { type: 'remove', id }, { icon: 'remove' }),
    ],
  };
}
