import { err, ok, type Result } from '../../core/result.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import {
  DEFAULT_SETUP,
  type GomokuSetup,
  isBoardSize,
  type Rule,
} from '../../games/gomoku/rules.ts';
import { cutImpossibleMoves } from './impossible-moves.ts';
import { gameHolder } from './line-record.ts';
import {
  MAX_GAMES,
  MAX_WARNINGS,
  type RecordRefusal,
  type RecordWarning,
  type Warn,
} from './problems.ts';
import { type GameInfo, type GameRecord, type GameResult, treeOf } from './record.ts';
import { parseResult, parseRule } from './stated.ts';
import type { RecordNode, Setup } from './tree.ts';

/** The size and rule for a file that states none. */
export type ReadOptions = Partial<GomokuSetup>;

export interface Reading<Held = GameRecord> {
  /** At least one. */
  readonly games: readonly Held[];
  readonly warnings: readonly RecordWarning[];
}

/** A game as its file has it, before any move is checked. */
export interface Draft {
  /** One line of play waits as a pos, which takes a thirtieth of the memory of its tree. */
  readonly moves:
    | RecordNode
    | { readonly pos: string; readonly comment?: string; readonly setup?: Setup | null };
  readonly statedSize: number | null;
  readonly info: GameInfo;
  /** For a format whose words for it would not do in SGF. */
  readonly result?: GameResult | null;
  /** The rule is only hinted at, so the user's choice comes first. */
  readonly isRuleHint?: boolean;
  /** The rule that this format is made for, where that is not freestyle. */
  readonly usualRule?: Rule;
  readonly countsFromTop?: boolean;
  readonly warnings?: readonly RecordWarning[];
}

/** A long file makes its drafts one at a time, and may be refused after some of them. */
export type Drafts = Result<Iterable<Draft | RecordRefusal>, RecordRefusal>;

export type Reader = (assumedSize: number, warn: Warn) => Drafts;

/** Gives what is to be kept of a game that has been read, or `undefined` if there is no room. */
export type Hold<Held> = (game: GameRecord) => Held | undefined;

/** Runs one format's reader, and does what all formats share. */
export function readWith(reader: Reader, options: ReadOptions): Result<Reading, RecordRefusal> {
  return readAndHold(reader, options, gameHolder());
}

export function readAndHold<Held>(
  reader: Reader,
  options: ReadOptions,
  hold: Hold<Held>,
): Result<Reading<Held>, RecordRefusal> {
  const assumedSize = options.size ?? DEFAULT_SETUP.size;
  if (!isBoardSize(assumedSize)) return err({ cause: 'badSize', found: `${assumedSize}` });
  const warnings: RecordWarning[] = [];
  let [count, aboutFile] = [0, 0];
  // What is said of the whole file may come last, and goes before what is said of its games.
  const warn: Warn = (warning) => {
    count++;
    warnings.splice(warning.game ? MAX_WARNINGS : aboutFile++, 0, warning);
    warnings.splice(MAX_WARNINGS);
  };
  const drafts = reader(assumedSize, warn);
  const games: Held[] = [];
  for (const draft of drafts.ok ? drafts.value : [drafts.error]) {
    if ('cause' in draft) {
      const guess = guessedEncodingIn(warnings);
      return err(guess ? { ...draft, guessedEncoding: guess } : draft);
    }
    const held = hold(finish(draft, options, (each) => warn({ ...each, game: games.length + 1 })));
    if (held === undefined) return err({ cause: 'tooManyNodes' });
    if (games.push(held) > MAX_GAMES) return err({ cause: 'tooManyGames' });
  }
  if (count > MAX_WARNINGS) warnings.push({ code: 'more', count: count - MAX_WARNINGS });
  const unnumbered = ({ game: _, ...warning }: RecordWarning): RecordWarning => warning;
  return ok({ games, warnings: games.length > 1 ? warnings : warnings.map(unnumbered) });
}

export function guessedEncodingIn(warnings: readonly RecordWarning[]): string | undefined {
  return warnings.find((warning) => warning.code === 'guessedEncoding')?.encoding;
}

function finish(draft: Draft, options: ReadOptions, warn: Warn): GameRecord {
  const { moves, statedSize, info, countsFromTop } = draft;
  const root = 'pos' in moves ? treeOf(splitPos(moves.pos), moves) : moves;
  const size = statedSize ?? options.size ?? DEFAULT_SETUP.size;
  if (options.size && options.size !== size) warn({ code: 'statedSize', size });

  const statedRule = draft.isRuleHint && options.rule ? null : parseRule(info.rule);
  const rule: Rule = statedRule ?? options.rule ?? draft.usualRule ?? DEFAULT_SETUP.rule;
  if (info.rule && !parseRule(info.rule)) warn({ code: 'unsupportedRule', name: info.rule, rule });
  if (options.rule && options.rule !== rule) warn({ code: 'statedRule', rule });

  for (const warning of draft.warnings ?? []) warn(warning);

  let leavesBoard = false;
  cutImpossibleMoves(root, size, (move) => {
    leavesBoard ||= move.code === 'offBoard';
    warn(move);
  });
  if (leavesBoard && !statedSize && !options.size) warn({ code: 'assumedSize', size });

  const stated = { size: statedSize !== null, rule: statedRule !== null };
  const result = draft.result ?? parseResult(info.result);
  return { size, rule, result, stated, countsFromTop, info, root };
}
