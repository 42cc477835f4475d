// There is no keyboard, so the library has neither its search nor its renaming.
import type { LibraryRow, LibraryScreen } from '../../../client/library/index.ts';
import { filled } from '../canvas/effects.ts';
import { centred, column, evenRow, padded, row } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { text } from '../canvas/text.ts';
import { button, CORNER, iconButton, pressable } from './button.ts';
import { pageView, WIDEST } from './page.ts';
import { sheetOf } from './sheet.ts';

export function libraryView(screen: LibraryScreen): Part {
  const { title, rows, empty, more, bin, sheet } = screen;
  const note = empty && padded(text(empty, { size: 14, colour: 'muted' }), 16);
  const list = padded(column([note, ...rows.map(rowView), more && button(more)], 6), 10, 4);
  const body = scrolling(title, column([centred(list, WIDEST)]));
  return pageView({ ...screen, buttons: [bin] }, body, sheet && questionView(sheet));
}

function rowView({ title, details, status, date, open, buttons, undo }: LibraryRow): Part {
  const lines = column([
    text(title, { size: 15, bold: true, left: true, lines: 1 }),
    text(status, { size: 13, left: true }),
    ...[details, date].map((note) => text(note, { size: 12, colour: 'muted', left: true })),
  ]);
  const words = padded(centred(lines), 12, 8);
  const icons = buttons.filter(({ intent }) => intent.type !== 'rename').map(iconButton);
  const content = row([open ? pressable(open, words) : words, ...icons, undo && button(undo)]);
  return filled(content, 'surface', CORNER);
}

function questionView(sheet: NonNullable<LibraryScreen['sheet']>): Part {
  const { question, submit, cancel } = sheet.content;
  const answers = evenRow([button(cancel), button(submit)], 8);
  return sheetOf(sheet, [text(question, { size: 15, left: true })], answers);
}
