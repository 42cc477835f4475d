// A stone board with its panel, for a game, a lesson and a puzzle.
import type { BoardScreen } from '../../../client/board/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import { around, clamp, middleOf } from '../canvas/box.ts';
import {
  centred,
  column,
  drawing,
  evenRow,
  growing,
  padded,
  row,
  withHeight,
} from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { strokeBox } from '../canvas/shapes.ts';
import { label, text } from '../canvas/text.ts';
import { boardView, drawStone } from './board.ts';
import { button, toolButton } from './button.ts';
import { raised, rising } from './dialog.ts';
import { type GameScreen, gameView, WIDEST } from './page.ts';

type Game = BoardScreen<AnyIntent>;
/** A puzzle has no game while it is being fetched. */
type Screen = GameScreen & { readonly game: Game | null };

/** The height of the words under the board. It never changes in play, so the board stays still. */
const STATE_HEIGHT = { game: 116, exercise: 128, most: 190 };
const SAMPLE_SIDE = 20;

export function gomokuView(screen: Screen): Part {
  return gameView(screen, tableView(screen.game, STATE_HEIGHT.game));
}

export function exerciseView(screen: Screen): Part {
  return gameView(screen, tableView(screen.game, STATE_HEIGHT.exercise));
}

export function boardPicture({ game }: Screen): Part {
  return game ? boardView(game) : drawing(0);
}

function tableView(game: Game | null, leastState: number): Part {
  if (!game) return drawing(0);
  const board = growing(padded(boardView(game), 4, 2));
  const words = centred(game.result ? resultView(game.result) : stateView(game), WIDEST);
  const state = scrolling(`${game.turn} ${game.statusLine}`, padded(words, 10, 0));
  const tools = centred(evenRow(game.tools.map((tool) => toolButton(tool))), WIDEST);
  return drawing(0, (frame, box) => {
    const spare = box.height - box.width - tools.heightAt(box.width);
    const height = clamp(0.7 * spare, leastState, STATE_HEIGHT.most);
    column([board, withHeight(height, state), tools]).draw(frame, box);
  });
}

function stateView({ turn, toMove, statusLine, statusButton, answers }: Game): Part {
  if (answers.length > 0) {
    const facts = text(statusLine, { size: 12, colour: 'muted' });
    const buttons = answers.map((answer) => button(answer, 0));
    return column([text(turn, { size: 15, bold: true }), facts, evenRow(buttons, 3)], 1);
  }
  const words = statusLine && text(statusLine, { size: 14, colour: 'muted' });
  const status = row([words, statusButton && button(statusButton)], 10);
  return column([turnView(toMove, turn), status], 4);
}

function resultView({ title, detail, winner, again }: NonNullable<Game['result']>): Part {
  const verdict = text(title, { size: 18, bold: true, left: true });
  const heading = row([winner && sample(winner), verdict], 8);
  const words = column([heading, text(detail, { size: 12, colour: 'muted', left: true })], 2);
  return rising('result', raised(padded(row([centred(words), again && button(again, 12)], 8), 12)));
}

/** The words stay in the middle with their stone, and wrap if they are long. */
function turnView(colour: Game['toMove'], words: string): Part {
  const style = { size: 18, bold: true };
  const natural = label(words, style);
  const line = row([sample(colour), text(words, { ...style, left: true })], 8);
  return centred(line, SAMPLE_SIDE + 8 + (natural.width ?? 0));
}

function sample(colour: Game['toMove']): Part {
  const stone = drawing(SAMPLE_SIDE, ({ pen, theme }, box) => {
    drawStone(pen, colour, around(middleOf(box), SAMPLE_SIDE));
    strokeBox(pen, around(middleOf(box), SAMPLE_SIDE + 2), Infinity, theme.muted, 1);
  });
  return { ...stone, width: SAMPLE_SIDE };
}
