import { at } from '../../core/list.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { RULES } from '../../games/gomoku/rules.ts';
import type { Texts } from '../../locales/texts.ts';
import { isOwnTurn, onlySeat, type Table, type TableOption } from '../../match/table.ts';
import { type Circumstances, describeOutcome, type GomokuResult } from '../../phrases/gomoku.ts';
import { boardModel } from '../board/board-model.ts';
import { type BoardScreen, describeLastMove, describeOpening } from '../board/board-screen.ts';
import type { StoneInput, TapPointIntent } from '../board/stone-input.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import {
  describeAnswer,
  describeDecisions,
  describeSetup,
  describeTask,
  isQuestion,
} from './opening-words.ts';

export type GomokuIntent =
  | TapPointIntent
  /** A pass, or the reply to an opening rule's question. */
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'useOption'; readonly option: TableOption };

export interface GomokuContent {
  readonly subtitle: string;
  readonly announcement: string;
  readonly game: BoardScreen<GomokuIntent>;
}

/** A controller's state, before it is put into words. */
interface Scene extends Circumstances {
  readonly table: Table<OpeningView>;
  readonly opening: OpeningName | undefined;
  readonly input: StoneInput;
  readonly isSending: boolean;
}

export function gomokuContent(scene: Scene, app: App): GomokuContent {
  const { table, opening, input, isSending } = scene;
  const texts = app.texts.gomoku;
  const { view } = table.frame;
  const result = resultOf(scene, app.texts);
  const turn = turnOf(scene, app.texts);
  const statusLine = isSending ? texts.sending : statusLineOf(scene, app.texts);
  const lastMove = describeLastMove(view, texts);
  const news = [lastMove, result?.title ?? turn, statusLine !== lastMove && statusLine];
  const task = isOwnTurn(table) ? view.task : null;
  const answers = task && isQuestion(task) ? task.moves : [];
  const aimed = !view.task || view.task.moves.includes(input.aimed ?? '') ? input.aimed : null;
  return {
    subtitle: describeSetup({ rule: view.rule, size: view.board.size, opening }, texts),
    announcement: isSending ? '' : input.aimed ? statusLine : news.filter(Boolean).join(' '),
    game: {
      board: boardModel(
        view,
        { aimed, offers: view.task?.offers, area: task?.area },
        app.settings,
        texts,
      ),
      toMove: view.toMove,
      isOpen: isOwnTurn(table) && answers.length === 0,
      turn,
      statusLine,
      statusButton: null,
      answers: answers.map((move) =>
        button(describeAnswer(move, texts), { type: 'move', move }, { look: 'primary' }),
      ),
      tools: toolsOf(table, texts),
      result: result && { ...result, again: null },
    },
  };
}

function toolsOf(table: Table<OpeningView>, texts: Texts['gomoku']): Button<GomokuIntent>[] {
  const { view } = table.frame;
  return table.options.flatMap((option): Button<GomokuIntent>[] => {
    const label = option === 'draw' ? texts.offerDraw : texts[option];
    const tool = button(
      label,
      { type: 'useOption', option },
      { icon: option, enabled: table.allows(option) },
    );
    // Whoever may resign is playing, and so may pass under a rule that has passes.
    if (option !== 'resign' || RULES[view.rule].passAfter === null) return [tool];
    const enabled = isOwnTurn(table) && view.canPass;
    return [button(texts.pass, { type: 'move', move: PASS }, { icon: 'pass', enabled }), tool];
  });
}

/** After a swap, a colour no longer says whose turn it is. */
function turnOf({ table, opening, names }: Scene, { gomoku: texts, shell }: Texts): string {
  const { status, view } = table.frame;
  const { task, toMove } = view;
  if (status.kind === 'over') return '';
  if (!isOwnTurn(table)) return names ? texts.toMove(at(names, status.seat)) : texts.computersMove;
  const isAlone = onlySeat(table) !== undefined;
  if (!opening) return isAlone ? texts.yourMove : texts.toMove(texts.colours[toMove]);
  const who = isAlone ? shell.you : shell.player(status.seat + 1);
  if (task && isQuestion(task))
    return texts.opening.holding(who, describeTask(task, toMove, texts));
  return texts.opening.holding(who, task ? texts.decides : texts.toMove(texts.colours[toMove]));
}

function statusLineOf(scene: Scene, allTexts: Texts): string {
  const { table, input } = scene;
  const texts = allTexts.gomoku;
  const { view } = table.frame;
  const { task } = view;
  const { aimed, isHint } = input;
  if (aimed && (isHint || !task || task.moves.includes(aimed))) return input.describe(view);
  if (aimed && task?.kind === 'offer') return texts.opening.symmetric(aimed);
  if (view.overlines.length > 0) return texts.overline;
  if (view.moves[view.moves.length - 1] === PASS) return describeLastMove(view, texts);
  return openingLines(scene, allTexts).filter(Boolean).join(' ');
}

/** What the opponent has just decided, and all that a player needs to know for the next step. */
function openingLines({ table, names }: Scene, { gomoku: texts, shell }: Texts): string[] {
  const { view, status } = table.frame;
  const { task, decisions, colours, toMove } = view;
  const { opening } = texts;
  if (status.kind === 'over') return [];
  const seat = decisions[0]?.seat ?? 0;
  const who =
    names?.[seat] ?? (table.seats.includes(seat) ? shell.player(seat + 1) : texts.computer);
  const lines = seat === onlySeat(table) ? [] : describeDecisions(who, decisions, texts);
  if (task?.count && (task.kind === 'colour' || task.kind === 'stone'))
    lines.push(opening.declared(opening.fifthMoves(task.count)));
  if (task?.kind === 'colour' && isOwnTurn(table))
    lines.push(opening.stakes(texts.colours[at(colours, status.seat)], texts.colours[toMove]));
  else if (task && !isQuestion(task) && isOwnTurn(table))
    lines.push(describeTask(task, toMove, texts));
  // The panel has room for the opening's name only beside a few other sentences.
  return task?.kind === 'pick' || lines.length > 2
    ? lines
    : [...lines, describeOpening(view, texts)];
}

function resultOf(
  { table, names, opening, abandoned }: Scene,
  { gomoku: texts, shell }: Texts,
): GomokuResult | null {
  const players = names ?? (opening && [shell.player(1), shell.player(2)]);
  return describeOutcome(table.frame, { names: players, you: onlySeat(table), abandoned }, texts);
}
