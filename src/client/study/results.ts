import * as v from 'valibot';
import { isProvenLoss } from '../../analysis/analyse.ts';
import { QUESTIONS } from '../../analysis/questions.ts';
import { validated } from '../../core/validated.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { Grid, withPointsTurned } from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { keyOf, numberOf } from '../../games/gomoku/position-hash.ts';

const moves = v.pipe(v.array(v.string()), v.readonly());

const BestSchema = v.object({
  lines: v.array(v.object({ move: v.string(), score: v.number(), win: v.boolean(), line: moves })),
  /** How many lines were asked for. */
  count: v.number(),
  depth: v.number(),
  nodes: v.number(),
  nodesPerSecond: v.number(),
  /** It is false if the user moved on before the search had ended. */
  isFinished: v.boolean(),
  /** Whether the user ended it, and not a limit or a proof. */
  isStopped: v.optional(v.boolean()),
});

const AnswerSchema = v.object({
  verdict: v.picklist(['proven', 'none', 'unknown']),
  win: v.optional(
    v.object({ by: v.picklist(['fours', 'threats']), length: v.number(), line: moves }),
  ),
  defences: v.optional(moves),
  losing: v.optional(moves),
  undecided: v.optional(moves),
  delays: v.optional(moves),
  /** The limit that the question was asked with. */
  nodes: v.number(),
});

const ResultsSchema = v.object({
  best: v.optional(BestSchema),
  excluded: moves,
  /** The best lines from before any move was excluded. */
  setAside: v.optional(BestSchema),
  answers: v.record(v.picklist(QUESTIONS), AnswerSchema),
  /** For the player to move. It stays when the lines that proved it are replaced. */
  proven: v.optional(v.picklist(['win', 'loss'])),
});

/** Its points are turned as the position's key turns the board, so every path can use it. */
const StoredSchema = v.object({ position: v.string(), results: ResultsSchema });

export type BestLines = v.InferOutput<typeof BestSchema>;
/** What the engine has found in one position. */
export type Results = v.InferOutput<typeof ResultsSchema>;
type Stored = v.InferOutput<typeof StoredSchema>;

const NO_RESULTS: Results = { excluded: [], answers: {} };

/**
 * Keeps results with their positions. A study's nodes store them. They are also remembered for as
 * long as the page is open, for positions that no node has.
 */
export class ResultCache {
  private readonly remembered = new Map<string, Stored>();

  /** `nodes` are those at which the position stands. */
  read(position: Position, nodes: readonly RecordNode[]): Results {
    const { name, turnBack } = identify(position);
    const stored =
      nodes
        .map(({ results }) => validated(StoredSchema, results))
        .find((each) => each?.position === name) ?? this.remembered.get(name);
    return stored ? withPointsTurned(stored.results, turnBack) : NO_RESULTS;
  }

  /** Gives the results as a node stores them. */
  write(position: Position, results: Results): unknown {
    const { name, turn } = identify(position);
    const proven = results.proven ?? proofIn(results);
    const stored = { position: name, results: withPointsTurned({ ...results, proven }, turn) };
    this.remembered.set(name, stored);
    return stored;
  }
}

function identify(position: Position) {
  const key = keyOf(position);
  const grid = Grid.of(position.board.size);
  return {
    name: `${position.rule} ${numberOf(key)}`,
    turn: (point: string): string => grid.turn(point, key.orientation),
    turnBack: (point: string): string => grid.turnBack(point, key.orientation),
  };
}

function proofIn({ best, excluded, answers }: Results): Results['proven'] {
  const [first] = best?.lines ?? [];
  if (first?.win || answers.fours?.win || answers.threats?.win) return 'win';
  const { defence } = answers;
  const isHelpless = defence?.verdict === 'none' && defence.delays?.length === 0;
  const losesAnyway = first && excluded.length === 0 && isProvenLoss(first.score);
  return isHelpless || losesAnyway ? 'loss' : undefined;
}
