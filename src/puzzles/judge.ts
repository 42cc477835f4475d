// Judges a solver's moves. Short questions go to the exhaustive search, and only the rest to the engine.
import { type Analyse, isProvenLoss } from '../analysis/analyse.ts';
import { movesThatStopFours, repliesToThreat, shortestWin } from '../analysis/shortest-win.ts';
import { unwrap } from '../core/result.ts';
import { opponent } from '../games/gomoku/board.ts';
import { Grid } from '../games/gomoku/orientation.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import { threatsOf } from '../games/gomoku/threats.ts';
import { isDefence, type Puzzle, positionAfter, storedMove } from './puzzle.ts';
import type { Turn, Verdict } from './verdicts.ts';

/** Each of the bank's wins was proven in a fiftieth of these nodes. */
const FULL_SEARCH = { nodes: 150_000, timeMs: 3_000 };
const MAX_DEFENCES = 3;
/** These searches run on the page's own thread. */
const SHORT = { vcf: { maxLength: 8, nodes: 20_000 }, vct: { maxLength: 4, nodes: 20_000 } };

/** Gives `undefined` if the rules refuse a move. A forbidden point that was found is not played. */
export function positionOf(puzzle: Puzzle, turns: readonly Turn<string>[]): Position | undefined {
  const played = turns.filter(({ verdict }) => puzzle.kind !== 'foul' || verdict === 'allowed');
  return positionAfter(
    puzzle.position,
    played.flatMap(({ moves }) => moves),
  );
}

/**
 * Judges a move on an empty point, after the turns so far. With the engine, any move that still
 * wins is right. Without it, as in a lesson, the win must be short and of the puzzle's own kind.
 */
export async function judge(
  puzzle: Puzzle,
  turns: readonly Turn<string>[],
  move: string,
  analyse?: Analyse,
): Promise<Turn> {
  if (puzzle.kind === 'foul') return judgeFoul(puzzle, turns, move);
  const position = positionOf(puzzle, turns) ?? puzzle.position;
  const next = unwrap(play(position, move));
  const isStored = storedMove(puzzle, position) === move;
  const { moves, verdict } = next.ending
    ? turn(next.ending.winner === position.toMove ? 'won' : 'loses')
    : ((isStored ? undefined : lossToFours(next)) ??
      (isDefence(puzzle.kind)
        ? await judgeDefence(puzzle, next, isStored, analyse)
        : await judgeAttack(puzzle, position, next, analyse)));
  return { moves: [move, ...legalStartOf(moves, next)], verdict };
}

/** Gives a right move, or `undefined` if none is found. */
export async function rightMove(
  puzzle: Puzzle,
  turns: readonly Turn<string>[],
  analyse?: Analyse,
): Promise<string | undefined> {
  if (puzzle.kind === 'foul')
    return puzzle.solution.find((point) => !turns.some(({ moves }) => moves[0] === point));
  const position = positionOf(puzzle, turns) ?? puzzle.position;
  const stored = storedMove(puzzle, position);
  if (stored || !analyse) return stored ?? shortAnswer(puzzle, position);
  return (await analyse(position, FULL_SEARCH)).move;
}

function turn(verdict: Verdict, ...moves: string[]): Turn {
  return { verdict, moves };
}

function judgeFoul({ solution }: Puzzle, turns: readonly Turn<string>[], move: string): Turn {
  if (!solution.includes(move)) return turn('allowed', move);
  return turn(turns.length + 1 === solution.length ? 'won' : 'found', move);
}

function lossToFours(next: Position): Turn | undefined {
  const line = shortestWin(next, 'vcf', SHORT.vcf);
  return Array.isArray(line) ? turn('loses', ...line) : undefined;
}

async function judgeDefence(
  { kind }: Puzzle,
  next: Position,
  isStored: boolean,
  analyse: Analyse | undefined,
): Promise<Turn> {
  if (isStored && kind !== 'hold') return turn('won');
  const fours = threatsOf(next, opponent(next.toMove)).filter(({ kind }) => kind === 'four');
  const [block, another] = fours.map(({ point }) => point);
  if (block) return another || !isAllowed(next, block) ? turn('won') : turn('gainsTime', block);
  const attack = isStored || kind === 'parry' ? undefined : await analyse?.(next, FULL_SEARCH);
  return attack?.win ? turn('loses', ...attack.line) : turn('won');
}

async function judgeAttack(
  puzzle: Puzzle,
  before: Position,
  next: Position,
  analyse: Analyse | undefined,
): Promise<Turn> {
  const stored = storedMove(puzzle, next);
  if (stored) return turn('winning', stored);
  if (puzzle.kind === 'five') return turn('notFive', toughestOf(next, repliesToThreat(next)));
  if (analyse) return searchDefence(next, analyse);
  const goal = goalOf(puzzle);
  const [threat] = threatsOf(next, before.toMove);
  if (!threat || (goal === 'vcf' && threat.kind !== 'four'))
    return turn('noThreat', toughestOf(next, [shortAnswer(puzzle, before) ?? '']));
  const lengthAfter = (reply: string): number => {
    const line = shortestWin(unwrap(play(next, reply)), goal, SHORT[goal]);
    return Array.isArray(line) ? line.length : Number.POSITIVE_INFINITY;
  };
  const reply = toughestOf(next, repliesToThreat(next), lengthAfter);
  return turn(Number.isFinite(lengthAfter(reply)) ? 'winning' : 'noWin', reply);
}

async function searchDefence(position: Position, analyse: Analyse): Promise<Turn> {
  for (let tried = 1; ; tried++) {
    const { move: reply, score, win, line } = await analyse(position, FULL_SEARCH);
    if (isProvenLoss(score)) return turn('winning', reply);
    if (win) return turn('loses', ...line);
    const next = play(position, reply);
    if (!next.ok || next.value.ending) return turn('noWin', reply);
    // A win is easier to prove with the attacker to move, and the engine then remembers it.
    const attack = await analyse(next.value, FULL_SEARCH);
    if (isProvenLoss(attack.score)) return turn('loses', reply, ...attack.line);
    const isThorough = attack.nodes >= FULL_SEARCH.nodes / 2;
    if (!attack.win && isThorough) return turn('noWin', reply);
    if (!attack.win || tried === MAX_DEFENCES) return turn('unsure', reply);
  }
}

function shortAnswer(puzzle: Puzzle, position: Position): string | undefined {
  const goal = goalOf(puzzle);
  const moves = isDefence(puzzle.kind)
    ? movesThatStopFours(position, SHORT.vcf)
    : shortestWin(position, goal, SHORT[goal]);
  return Array.isArray(moves) ? moves[0] : undefined;
}

function goalOf({ kind }: Puzzle): 'vcf' | 'vct' {
  return kind === 'vct' ? 'vct' : 'vcf';
}

/** Where every reply is forbidden, the defender has to play elsewhere. */
function toughestOf(
  position: Position,
  replies: readonly string[],
  toughness: (reply: string) => number = () => 0,
): string {
  const [best] = replies
    .filter((reply) => isAllowed(position, reply))
    .map((reply) => ({ reply, toughness: Math.min(toughness(reply), Number.MAX_SAFE_INTEGER) }))
    .sort((a, b) => b.toughness - a.toughness);
  const { points } = Grid.of(position.board.size);
  return best?.reply ?? points.find((point) => isAllowed(position, point)) ?? '';
}

function isAllowed(position: Position, move: string): boolean {
  const after = play(position, move);
  return after.ok && after.value.ending?.by !== 'foul';
}

/** The engine may pass, which a set-up position does not allow at once. */
function legalStartOf(moves: readonly string[], position: Position): readonly string[] {
  return positionAfter(position, moves) ? moves : legalStartOf(moves.slice(0, -1), position);
}
