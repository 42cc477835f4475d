import type { Analysis } from '../engine/index.ts';
import { isProven } from '../engine/scores.ts';
import {
  type Board,
  type Colour,
  isEmpty,
  type Point,
  pointsOf,
  stoneAt,
} from '../games/gomoku/board.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import { DIRECTIONS, step } from '../games/gomoku/runs.ts';
import { type Analyse, isProvenLoss, scoreBefore, scoreOfEnding } from './analyse.ts';

const DEFAULT_NODES = 60_000;
/** This many of the points near the stones get a quick search. */
const MAX_LIKELY_MOVES = 40;

export interface Candidate {
  readonly move: string;
  /** The score is for the player to move, on the engine's scale: see `chanceOf`. */
  readonly score: number;
  /** Whether the score is a forced win or loss. */
  readonly isProven: boolean;
  /** The expected play, which starts with `move`. */
  readonly line: readonly string[];
}

export interface CandidateOptions {
  /** The node limit for the best move. The others together take about as many again. */
  readonly nodes?: number;
  /** It is asked before each search. Once it is true, the result is empty. */
  readonly isCancelled?: () => boolean;
}

/**
 * Finds at most `count` moves, best first. The engine gives only its one best move, so each likely
 * rival gets a quick search, and the best of those get a full one.
 */
export async function bestMoves(
  position: Position,
  analyse: Analyse,
  count: number,
  { nodes = DEFAULT_NODES, isCancelled = () => false }: CandidateOptions = {},
): Promise<Candidate[]> {
  if (position.ending || count < 1 || isCancelled()) return [];
  const best = await analyse(position, { nodes });

  async function ranked(moves: readonly string[], nodesInAll: number): Promise<Candidate[]> {
    const limits = { nodes: Math.ceil(nodesInAll / moves.length) };
    const candidates = [];
    for (const move of moves) {
      const next = play(position, move);
      if (!next.ok || next.value.ending?.by === 'foul' || isCancelled()) continue;
      const reply = next.value.ending ? null : await analyse(next.value, limits);
      const score = reply ? scoreBefore(reply.score) : scoreOfEnding(next.value);
      candidates.push(candidateOf({ move, score, line: [move, ...(reply?.line ?? [])] }));
    }
    return candidates.sort(byScore);
  }

  const likely = count > 1 ? likelyMoves(position).filter((move) => move !== best.move) : [];
  const shortlist = (await ranked(likely, nodes / 4)).slice(0, 2 * (count - 1));
  const rivals = await ranked(
    shortlist.map(({ move }) => move),
    nodes,
  );
  // A shallower search overrules the engine's choice only with a proof.
  const all = [
    candidateOf(best),
    ...rivals
      .filter((rival) => rival.isProven || !isProvenLoss(best.score))
      .map((rival) =>
        rival.isProven ? rival : { ...rival, score: Math.min(rival.score, best.score) },
      ),
  ];
  return isCancelled() ? [] : all.sort(byScore).slice(0, count);
}

function candidateOf({ move, score, line }: Pick<Analysis, 'move' | 'score' | 'line'>): Candidate {
  return { move, score, isProven: isProven(score), line };
}

function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score;
}

/** The empty points whose lines hold the most stones of one colour. */
function likelyMoves({ board }: Position): string[] {
  return pointsOf(board)
    .filter((point) => isEmpty(board, point))
    .map((point) => ({
      point,
      weight: weightOf(board, point, 'black') + weightOf(board, point, 'white'),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_LIKELY_MOVES)
    .map(({ point }) => formatPoint(point));
}

/** Near stones count for more, and several on one line for far more than the same number apart. */
function weightOf(board: Board, point: Point, colour: Colour): number {
  let weight = 0;
  for (const direction of DIRECTIONS) {
    let nearness = 0;
    for (const sign of [-1, 1]) {
      for (let steps = 1; steps <= 4; steps++) {
        const stone = stoneAt(board, step(point, direction, sign * steps));
        if (stone === colour) nearness += 7 - steps;
        else if (stone !== null) break;
      }
    }
    weight += nearness ** 3;
  }
  return weight;
}
