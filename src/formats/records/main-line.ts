import { type Colour, opponent } from '../../games/gomoku/board.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { Loss, RecordWarning } from './problems.ts';
import type { GameRecord } from './record.ts';
import { lineFrom, type RecordNode } from './tree.ts';

export interface MainLine {
  readonly setupBlack: readonly string[];
  readonly setupWhite: readonly string[];
  readonly toMove: Colour;
  /** Taking turns from `toMove`: where one colour moves twice, the other passes in between. */
  readonly moves: readonly string[];
  /** Stones are set up in mid-game, which a list of moves cannot say, so `moves` stops there. */
  readonly isCut: boolean;
}

export interface Written {
  readonly text: string;
  readonly warnings: readonly RecordWarning[];
}

export function mainLineOf({ root }: GameRecord): MainLine {
  const stones = new Map<string, Colour>();
  const moves: string[] = [];
  let toMove: Colour = 'black';
  let isCut = false;
  for (const { setup, move } of lineFrom(root)) {
    if (setup && moves.length === 0) {
      for (const point of setup.empty) stones.delete(point);
      for (const point of setup.black) stones.set(point, 'black');
      for (const point of setup.white) stones.set(point, 'white');
      toMove = setup.toMove ?? toMove;
    } else if (setup) {
      isCut = setup.black.length + setup.white.length + setup.empty.length > 0;
      if (isCut) break;
    }
    if (!move) continue;
    if (moves.length === 0) toMove = move.colour;
    if (move.colour !== (moves.length % 2 === 0 ? toMove : opponent(toMove))) moves.push(PASS);
    moves.push(move.point);
  }
  const of = (colour: Colour) => [...stones.keys()].filter((point) => stones.get(point) === colour);
  return { setupBlack: of('black'), setupWhite: of('white'), toMove, moves, isCut };
}

/** The main line from an empty board, Black first: setup stones are played, with passes to fill. */
export function flattened(record: GameRecord): { moves: string[]; losses: Loss[] } {
  const { setupBlack, setupWhite, toMove, moves, isCut } = mainLineOf(record);
  const opening: string[] = [];
  for (let turn = 0; turn < Math.max(setupBlack.length, setupWhite.length); turn++) {
    opening.push(setupBlack[turn] ?? PASS, setupWhite[turn] ?? PASS);
  }
  if (toMove === 'white' && opening[opening.length - 1] === PASS) opening.pop();
  else if (toMove === 'white') opening.push(PASS);

  const line = lineFrom(record.root);
  const losses: Loss[] = [];
  if (line.some(({ children }) => children.length > 1)) losses.push('variations');
  if (line.some(isAnnotated)) losses.push('comments');
  if (setupBlack.length + setupWhite.length > 0) losses.push('setup');
  if (isCut) losses.push('laterSetup');
  if (record.rule !== DEFAULT_SETUP.rule) losses.push('rule');
  return { moves: opening.concat(moves), losses };
}

export function written(text: string, losses: readonly Loss[]): Written {
  return { text, warnings: losses.map((loss) => ({ code: 'lost', loss })) };
}

function isAnnotated({ comment, labels }: RecordNode): boolean {
  return comment !== '' || labels.length > 0;
}
