import { type Control, choice, text } from '../../shell/form.ts';
import type { EditorContext } from './context.ts';

const ROWS = [['black', 'white'], ['event', 'date'], ['title']] as const;

/** The fields for the players, the event, the date and the result of the game on the board. */
export function detailRows({ app, autosave }: EditorContext): Control[][] {
  const { studyEditor: words, gomoku } = app.texts;
  const { game } = autosave;
  const { record } = game.cursor;
  const describe = (change: () => void): void => game.annotate((study) => study.describe(change));
  const result = choice('list', {
    label: words.result,
    values: [null, 'black', 'white', 'draw'] as const,
    value: record.result,
    nameOf: (each) =>
      each === 'draw' ? gomoku.draw : each ? gomoku.wins(gomoku.colours[each]) : words.noResult,
    choose: (each) =>
      describe(() => {
        record.result = each;
        // The file's own words for it, such as `B+R`, no longer hold.
        record.info.result = undefined;
      }),
  });
  const rows = ROWS.map((row) =>
    row.map((name) =>
      text(words.details[name], record.info[name] ?? '', (typed) =>
        describe(() => {
          record.info[name] = typed || undefined;
        }),
      ),
    ),
  );
  rows[rows.length - 1]?.push(result);
  return rows;
}
