// The four questions that a player asks of a position, put to the engine's two solvers.
import { unwrap } from '../core/result.ts';
import type { Line } from '../engine/index.ts';
import { opponent } from '../games/gomoku/board.ts';
import { PASS, parsePoint } from '../games/gomoku/notation.ts';
import { Grid } from '../games/gomoku/orientation.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import { fivesThrough, threatsOf } from '../games/gomoku/threats.ts';
import { type Analyse, movesToFive } from './analyse.ts';

export const QUESTIONS = ['fours', 'threats', 'threat', 'defence'] as const;
export type Question = (typeof QUESTIONS)[number];

/** Each defence gets this many nodes at first, and four times as many in each further round. */
const FIRST_ROUND_NODES = 2_000;
/** A defence may lose in another way, so it also gets a full search, with this share of the nodes. */
const SECOND_LOOK_SHARE = 0.3;

export interface FoundWin {
  readonly by: 'fours' | 'threats';
  /** It takes at most this many of the winner's moves, the five included. */
  readonly length: number;
  readonly line: readonly string[];
}

export interface Answer {
  /** `unknown` means that a limit came first. */
  readonly verdict: 'proven' | 'none' | 'unknown';
  /** The win of the player to move, or for `threat` and `defence` the opponent's after a pass. */
  readonly win?: FoundWin;
  /** The moves that are proven to stop that win, and were not found to lose otherwise. */
  readonly defences?: readonly string[];
  /** The moves that stop that win, but are proven to lose to another. */
  readonly losing?: readonly string[];
  /** The moves that are proven neither to stop it nor to lose. */
  readonly undecided?: readonly string[];
  /** The fours after whose block the threat still stands. */
  readonly delays?: readonly string[];
}

/** Takes a position that is not finished. No search is given more than `nodes`. */
export async function ask(
  question: Question,
  position: Position,
  analyse: Analyse,
  nodes: number,
): Promise<Answer> {
  if (question === 'fours') return seek('fours', position, analyse, nodes);
  if (question === 'threats') return seekAnyWin(position, analyse, nodes);
  const threat = await seekAnyWin(afterPass(position), analyse, nodes);
  return question === 'defence' && threat.win
    ? defend(position, threat.win, analyse, nodes)
    : threat;
}

/** A win by fours is also a win by threats, and the easier to follow. */
async function seekAnyWin(position: Position, analyse: Analyse, nodes: number): Promise<Answer> {
  const fours = await seek('fours', position, analyse, nodes);
  if (fours.win) return fours;
  const threats = await seek('threats', position, analyse, nodes);
  return threats.win || fours.verdict === 'none' ? threats : fours;
}

async function seek(
  by: FoundWin['by'],
  position: Position,
  analyse: Analyse,
  nodes: number,
): Promise<Answer> {
  const found = await analyse(position, { goal: by === 'fours' ? 'vcf' : 'vct', nodes });
  if (found.win) return { verdict: 'proven', win: winOf(by, found) };
  return { verdict: found.exhausted ? 'none' : 'unknown' };
}

function winOf(by: FoundWin['by'], { score, line }: Line): FoundWin {
  return { by, length: movesToFive(score), line };
}

/** The question is asked even under a rule that has no passing. */
export function afterPass(position: Position): Position {
  return { ...position, toMove: opponent(position.toMove), moves: [...position.moves, PASS] };
}

/** A legal move, with the position in which the opponent must then have no win. */
interface Try {
  readonly move: string;
  readonly after: Position;
  readonly isFour: boolean;
}

/** Tries every legal move. All get a short search before any gets a long one. */
async function defend(
  position: Position,
  win: FoundWin,
  analyse: Analyse,
  nodes: number,
): Promise<Answer> {
  let spent = 0;
  const counted: Analyse = async (...details) => {
    const analysis = await analyse(...details);
    spent += analysis.nodes;
    return analysis;
  };
  const test = async ({ after }: Try, limit: number) =>
    after.ending ? 'none' : (await seek(win.by, after, counted, limit)).verdict;

  const [holding, delays]: [Try[], string[]] = [[], []];
  let open = triesIn(position);
  for (let limit = FIRST_ROUND_NODES; open.length > 0 && limit <= nodes; limit *= 4) {
    const undecided: Try[] = [];
    for (const each of open) {
      const verdict = spent < nodes ? await test(each, limit) : 'unknown';
      if (verdict === 'none') holding.push(each);
      else if (verdict === 'unknown') undecided.push(each);
      else if (each.isFour) delays.push(each.move);
    }
    open = undecided;
  }

  // A win by fours comes before any threat but a five.
  const own = (await seek('fours', position, analyse, nodes)).win?.line[0];
  const defences = own ? [own] : [];
  const losing: string[] = [];
  for (const each of holding.filter(({ move }) => move !== own)) {
    const limit = Math.ceil((SECOND_LOOK_SHARE * nodes) / Math.sqrt(holding.length));
    const isLost = !each.after.ending && (await analyse(each.after, { nodes: limit })).win;
    if (!isLost) defences.push(each.move);
    else (each.isFour ? delays : losing).push(each.move);
  }
  const undecided = open.map(({ move }) => move).filter((move) => move !== own);
  const verdict = undecided.length > 0 ? 'unknown' : defences.length > 0 ? 'proven' : 'none';
  return {
    verdict,
    win,
    defences,
    losing,
    undecided,
    delays: delays.filter((move) => move !== own),
  };
}

function triesIn(position: Position): Try[] {
  return Grid.of(position.board.size).points.flatMap((move): Try[] => {
    const played = play(position, move);
    if (!played.ok || played.value.ending?.by === 'foul') return [];
    const after = played.value;
    const blocked = after.ending ? undefined : afterBlock(after, move);
    // A four only gains time, unless it or its block also spoils the threat.
    return [{ move, after: blocked ? afterPass(blocked) : after, isFour: blocked !== undefined }];
  });
}

/** Gives the position after the one reply that a four leaves, if the move made such a four. */
function afterBlock(position: Position, move: string): Position | undefined {
  const fours = fivesThrough(position, unwrap(parsePoint(move)));
  const [block] = fours;
  if (!block || fours.some((point) => point !== block)) return undefined;
  if (threatsOf(position, position.toMove)[0]?.kind === 'four') return undefined;
  const blocked = unwrap(play(position, block));
  return blocked.ending?.by === 'foul' ? undefined : blocked;
}
