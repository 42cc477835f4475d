import { range } from '../../../core/list.ts';
import { ENCODINGS } from '../../../formats/encodings.ts';
import type { App } from '../../shell/app.ts';
import { type Control, choice } from '../../shell/form.ts';
import type { StudyController } from '../controller.ts';
import { boardControls } from '../options.ts';
import { titleOf } from '../screen.ts';
import type { FileExchange } from './file-exchange.ts';
import type { Rewriter } from './rewriter.ts';

/** A longer list would slow every move. It moves along with the game that is chosen. */
const MAX_LISTED_GAMES = 500;

/** Asks for the game, and for the encoding, rule and size where the study's file leaves them open. */
export function fileControls(
  app: App,
  controller: StudyController,
  exchange: FileExchange,
  rewriter: Rewriter,
): Control[] {
  const { games, place, cursor } = controller.study;
  const { record } = cursor;
  const listed = Math.min(games.count, MAX_LISTED_GAMES);
  const first = Math.max(0, Math.min(place - MAX_LISTED_GAMES / 2, games.count - listed));
  const game = choice('list', {
    label: app.texts.studyEditor.game,
    values: range(listed).map((n) => first + n),
    value: place,
    nameOf: (each) => `${each + 1}. ${titleOf(games.game(each), app.texts.study)}`,
    choose: (each) => controller.change((study) => study.chooseGame(each)),
  });
  const board = boardControls(app, record, ({ rule, size }) => {
    if (size === record.size) controller.change((study) => study.chooseRule(rule));
    else rewriter.resize(size);
  });
  const unstated = (['rule', 'size'] as const).filter((name) => !record.stated[name]);
  const encoding = choice<string>('list', {
    label: app.texts.studyEditor.encoding,
    values: ENCODINGS,
    value: exchange.encoding,
    nameOf: (each) => each,
    choose: (each) => exchange.chooseEncoding(each),
  });
  return [
    ...(exchange.encoding ? [encoding] : []),
    ...(games.count > 1 ? [game] : []),
    ...unstated.map((name) => board[name]),
  ];
}
