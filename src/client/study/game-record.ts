import { at } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { type GameRecord, newRecord } from '../../formats/records/record.ts';
import { addMove } from '../../formats/records/tree.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import type { Texts } from '../../locales/texts.ts';
import { Match } from '../../match/match.ts';
import { describeAnswer, isQuestion } from '../gomoku/opening-words.ts';
import type { SavedGomoku } from '../gomoku/saved.ts';

/** A played game as a record. Swaps and offers place no stone, so they become comments. */
export function recordOf(
  game: SavedGomoku,
  { shell, gomoku, study }: Pick<Texts, 'shell' | 'gomoku' | 'study'>,
): GameRecord {
  const { took, offered, names } = gomoku.opening;
  const record = newRecord(game.setup);
  let node = record.root;
  let match = unwrap(Match.open(openedGomoku, { ...game, played: 0 }));
  for (const move of game.log.slice(0, game.played)) {
    const { status, view } = match.snapshot();
    match = unwrap(match.run({ kind: 'redo' }));
    if (status.kind === 'over' || match.snapshot().stop) break;
    const who = shell.player(status.seat + 1);
    const remark =
      (view.task?.kind === 'offer' && offered(who, move)) ||
      (view.task && isQuestion(view.task) && took(who, describeAnswer(move, gomoku)));
    if (remark) node.comment = [node.comment, remark].filter(Boolean).join('\n');
    else node = addMove(node, { colour: view.toMove, point: move });
  }

  const { status, view } = match.snapshot();
  const { computer, setup } = game;
  const nameOf = (seat: number): string => {
    if (!computer) return shell.player(seat + 1);
    const level = at(gomoku.levels, computer.level - 1);
    return seat === computer.seat ? study.computer(level) : shell.you;
  };
  if (computer || setup.opening) {
    for (const [seat, colour] of view.colours.entries()) record.info[colour] = nameOf(seat);
  }
  if (setup.opening) record.info.event = names[setup.opening];
  if (status.kind === 'over') record.result = view.colours[status.winners[0] ?? -1] ?? 'draw';
  return record;
}
