// Every puzzle is proven twice: by the plain rules and the exhaustive search, and by the engine.
import { isProvenLoss, pliesToFive } from '../../src/analysis/analyse.ts';
import { afterPass } from '../../src/analysis/questions.ts';
import { movesThatStopFours, shortestWin } from '../../src/analysis/shortest-win.ts';
import { WindowBoard } from '../../src/analysis/window-board.ts';
import { unwrap } from '../../src/core/result.ts';
import { cellAt } from '../../src/engine/cells.ts';
import { FastBoard } from '../../src/engine/fast-board.ts';
import { isForbidden } from '../../src/engine/fouls.ts';
import type { Analysis, Engine, SearchLimits } from '../../src/engine/index.ts';
import { type Colour, isEmpty, opponent, pointsOf } from '../../src/games/gomoku/board.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { Grid } from '../../src/games/gomoku/orientation.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';
import { kindOfWin } from '../../src/puzzles/classify.ts';
import { type BankKind, forbiddenIn, type Puzzle } from '../../src/puzzles/puzzle.ts';

/** No win by fours can be longer than this, so finding none within it proves that there is none. */
const FOURS = { maxLength: 57, nodes: 60_000 };
const THREAT_NODES = 200_000;
/** Few, so that a phone can follow every puzzle's proof. */
const PROOF_NODES = 3_000;
/** A defence must stand up to a search of this size, and leave its player this score. */
const DEFENCE = { nodes: 50_000, score: -500 };
/** The longest win that a wrong defence may have to be shown. */
const LONGEST_REFUTATION = 6;
const THREATS_AFTER_BLOCK = { maxLength: 4, nodes: 10_000 };
/** With more ways than this to stop a threat, it is seldom that only one holds. */
const MOST_BLOCKS = 4;

type Line = readonly string[];

/** Gives the solution if the position is a puzzle of this kind, with a win of at most that length. */
export function solve(kind: BankKind, position: Position, maxLength: number): Line | undefined {
  const [own, other] = [position.toMove, opponent(position.toMove)];
  if (kind === 'five') return onlyOne(pointsMaking(5, position, own));
  if (pointsMaking(5, position, own).length > 0) return undefined;
  const fives = pointsMaking(5, position, other);
  if (kind === 'block') return fives.length === 1 ? onlyDefence(position) : undefined;
  if (kind === 'foul') return fives.length === 0 ? onlyOne(forbiddenIn(position)) : undefined;
  if (kind === 'defence') {
    // With a four of their own the player could gain time, and then there would be two answers.
    const hasFour = pointsMaking(4, position, own).length > 0;
    return fives.length === 0 && !hasFour ? onlyDefence(position) : undefined;
  }
  const fours = shortestWin(position, 'vcf', FOURS);
  if (kind !== 'vct')
    return Array.isArray(fours) && kindOfWin(position, fours) === kind ? fours : undefined;
  if (fours !== 'none') return undefined;
  const threats = shortestWin(position, 'vct', { maxLength, nodes: THREAT_NODES });
  return Array.isArray(threats) ? threats : undefined;
}

/** The longest of the wins that a defender has to see coming, after a pass or a wrong block. */
export function longestThreat(position: Position): Line {
  const blocks = movesThatStopFours(position, FOURS);
  const tries = blocks === 'tooHard' ? [] : blocks.map((move) => unwrap(play(position, move)));
  const wins = [
    shortestWin(afterPass(position), 'vcf', FOURS),
    ...tries.map((after) => shortestWin(after, 'vct', THREATS_AFTER_BLOCK)),
  ];
  return wins.filter(Array.isArray).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Whether the engine, from an empty table, comes to the same answer. */
export function engineAgrees(engine: Engine, { kind, position, solution }: Puzzle): boolean {
  if (kind === 'foul') return `${engineFouls(position)}` === `${solution}`;
  if (kind === 'block' || kind === 'defence') return isOnlyDefence(engine, position, solution);
  // A quiet move that wins sooner would make the stated length misleading.
  return (provenPlies(engine, position) ?? 0) >= solution.length;
}

/** The plies to the five in the engine's own proof. */
export function provenPlies(engine: Engine, position: Position): number | undefined {
  const { win, score } = searchAfresh(engine, position, { nodes: PROOF_NODES });
  return win ? pliesToFive(score) : undefined;
}

/** Whether the player would win even after a pass, so that nearly any move is right. */
export function winsAnyway(engine: Engine, position: Position): boolean {
  return isProvenLoss(searchAfresh(engine, afterPass(position), { nodes: PROOF_NODES }).score);
}

export function countWinningMoves(engine: Engine, position: Position): number {
  const limits = { goal: 'vct', lines: 8, nodes: PROOF_NODES } as const;
  return searchAfresh(engine, position, limits).lines?.length ?? 0;
}

/** The opponent threatens to win by fours. Of the moves that stop it, all but one lose to threats. */
function onlyDefence(position: Position): Line | undefined {
  const short = { ...FOURS, maxLength: LONGEST_REFUTATION };
  if (!Array.isArray(shortestWin(afterPass(position), 'vcf', short))) return undefined;
  const moves = movesThatStopFours(position, short);
  if (moves === 'tooHard' || moves.length > MOST_BLOCKS) return undefined;
  const winsAfter = moves.map((move) => {
    const after = unwrap(play(position, move));
    const fours = shortestWin(after, 'vcf', FOURS);
    return fours === 'none' ? shortestWin(after, 'vct', THREATS_AFTER_BLOCK) : fours;
  });
  if (winsAfter.includes('tooHard')) return undefined;
  return onlyOne(moves.filter((_, place) => winsAfter[place] === 'none'));
}

function isOnlyDefence(engine: Engine, position: Position, [answer = '']: Line): boolean {
  const best = searchAfresh(engine, unwrap(play(position, answer)), { nodes: DEFENCE.nodes });
  const loses = (move: string): boolean => {
    const after = play(position, move);
    if (!after.ok || after.value.ending?.by === 'foul') return true;
    return unwrap(engine.search(after.value, { nodes: PROOF_NODES })).win;
  };
  const others = Grid.of(position.board.size).points.filter((move) => move !== answer);
  return -best.score >= DEFENCE.score && others.every(loses);
}

function engineFouls({ rule, board, toMove }: Position): string[] {
  const fast = new FastBoard(rule, board.size);
  fast.load(board, toMove, []);
  return pointsOf(board)
    .filter((point) => isEmpty(board, point) && isForbidden(fast, cellAt(point.column, point.row)))
    .map(formatPoint);
}

function searchAfresh(engine: Engine, position: Position, limits: SearchLimits): Analysis {
  engine.clear();
  return unwrap(engine.search(position, limits));
}

function pointsMaking(stones: number, position: Position, colour: Colour): string[] {
  const { points } = Grid.of(position.board.size);
  return new WindowBoard(position)
    .cellsMaking(stones, colour)
    .flatMap((cell) => points[cell] ?? []);
}

function onlyOne(moves: Line): Line | undefined {
  return moves.length === 1 ? moves : undefined;
}
