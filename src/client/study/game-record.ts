import { localTime } from '../../core/local-time.ts';
import { unwrap } from '../../core/result.ts';
import { type GameRecord, newRecord } from '../../formats/records/record.ts';
import { addMove } from '../../formats/records/tree.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { type OpeningView, openedGomoku } from '../../games/gomoku/opening.ts';
import type { Texts } from '../../locales/texts.ts';
import { Match, type Snapshot } from '../../match/match.ts';
import { describeAnswer, isQuestion } from '../gomoku/opening-words.ts';
import { namesOf, ownSeat } from '../gomoku/players.ts';
import type { SavedGomoku } from '../gomoku/saved.ts';

export interface PlayedRecord extends GameRecord {
  /** The colour that the user had, after any swap. It is `null` if they had both, or neither. */
  readonly side: Colour | null;
}

/**
 * A played game as a record. Swaps and offers place no stone, so they become comments.
 * `playedAt` is the `createdAt` of the game's item. A game from a link has no date.
 */
export function recordOf(
  game: SavedGomoku,
  texts: Pick<Texts, 'shell' | 'gomoku'>,
  playedAt?: number,
): PlayedRecord {
  const { gomoku } = texts;
  const { opening } = gomoku;
  const names = namesOf(game, texts);
  const record = newRecord(game.setup);
  let node = record.root;
  let match = unwrap(Match.open(openedGomoku, { ...game, played: 0 }));
  for (const move of game.log.slice(0, game.played)) {
    const { status, view } = match.snapshot();
    match = unwrap(match.run({ kind: 'redo' }));
    if (status.kind === 'over' || match.snapshot().stop) break;
    const who = names[status.seat] ?? '';
    const remark =
      (view.task?.kind === 'offer' && opening.offered(who, [move])) ||
      (view.task?.kind === 'count' && opening.took(who, opening.fifthMoves(Number(move)))) ||
      (view.task && isQuestion(view.task) && opening.took(who, describeAnswer(move, gomoku)));
    if (remark) node.comment = [node.comment, remark].filter(Boolean).join('\n');
    else node = addMove(node, { colour: view.toMove, point: move });
  }

  const end = match.snapshot();
  const { colours } = end.view;
  for (const [seat, colour] of colours.entries()) {
    if (names[seat]) record.info[colour] = names[seat];
  }
  if (game.setup.opening) record.info.event = opening.names[game.setup.opening];
  if (playedAt !== undefined) record.info.date = localTime(playedAt).isoDate;
  stateResult(record, end, game);
  return { ...record, side: colours[ownSeat(game) ?? -1] ?? null };
}

/** SGF writes how a game was won after the plus sign: by resignation, on time or by forfeit. */
function stateResult(
  record: GameRecord,
  { status, view, stop }: Snapshot<OpeningView>,
  { online }: SavedGomoku,
): void {
  if (status.kind === 'playing') return;
  if (online?.abandoned === 'callOff') {
    record.info.result = 'Void';
    return;
  }
  const winner = view.colours[status.winners[0] ?? -1];
  const isForfeit = online?.abandoned === 'claim' || view.ending?.by === 'foul';
  const how = isForfeit ? 'F' : stop ? { resign: 'R', timeout: 'T', draw: '' }[stop.kind] : '';
  record.result = winner ?? 'draw';
  record.info.result = winner ? `${winner === 'black' ? 'B' : 'W'}+${how}` : '0';
}
