import { err, ok, type Result } from '../../../core/result.ts';
import { plainText } from '../../../core/typed-text.ts';
import { opponent } from '../../../games/gomoku/board.ts';
import { formatPos, PASS } from '../../../games/gomoku/notation.ts';
import { isBoardSize } from '../../../games/gomoku/rules.ts';
import { MAX_GAMES, MAX_NODES, type RecordRefusal, type RecordWarning } from '../problems.ts';
import type { Draft } from '../reading.ts';
import type { GameResult } from '../record.ts';
import { parseResult } from '../stated.ts';
import { type Heading, PLAYOK_RULE } from './heading.ts';
import type { Play } from './line.ts';
import { MoveList } from './move-list.ts';

/** A line with no more moves than this is a row of a list, and not a game. */
export const ROW_MOVES = 2;

/** Lines of play that follow each other under one heading: one game, or a pos on each line. */
export class Sheet {
  readonly moves: MoveList;
  ending: Play['ending'];
  /** How many moves there are at the end of each line that has some. */
  private readonly lineEnds: number[] = [];
  private hasLongLine = false;
  private hasPos = false;

  constructor(
    readonly heading: Heading,
    private readonly line: number,
  ) {
    this.moves = new MoveList(heading.hasTags);
  }

  get isList(): boolean {
    return !this.hasLongLine;
  }

  add({ tokens, ending, isPos, moveCount, remark }: Play): RecordRefusal | undefined {
    if (remark) this.heading.remarks.push(remark);
    for (const token of tokens) {
      const refusal = this.moves.add(token);
      if (refusal) return refusal;
    }
    if (moveCount > 0) this.lineEnds.push(this.moves.points.length);
    this.hasLongLine ||= moveCount > ROW_MOVES;
    this.hasPos ||= isPos;
    this.ending = ending;
    const isTooLong = this.isList && this.moves.points.length > MAX_NODES;
    return isTooLong ? { cause: 'tooManyNodes' } : undefined;
  }

  drafts(): Result<Draft[], RecordRefusal> {
    const { heading, moves, lineEnds } = this;
    const place = { line: this.line };
    const { size: typedSize, result: typedResult, ...info } = heading.fields;
    const size = typedSize === undefined ? null : parseSize(typedSize);
    if (size !== null && !isBoardSize(size)) return err({ cause: 'badSize', found: typedSize });
    const warnings: RecordWarning[] = [];
    let result = this.statedResult() ?? parseResult(typedResult);
    // PlayOK's tags name the players by seat, and the first seat need not end up with Black.
    if (heading.hasTags && moves.isSwapped) {
      [info.black, info.white] = [info.white, info.black];
      if (result && result !== 'draw') {
        result = opponent(result);
        warnings.push({ code: 'swappedResult' });
      }
    }
    const isOneGame = moves.isCounted || heading.hasTags || this.isList || lineEnds.length === 1;
    const isWrapped = !isOneGame && !this.hasPos && !repeatsAPoint(moves.points);
    if (isWrapped) warnings.push({ code: 'joinedLines', place });
    const ends = isOneGame || isWrapped ? [moves.points.length] : lineEnds;
    if (ends.length > MAX_GAMES) return err({ cause: 'tooManyGames' });
    if (ends.length === 1 && moves.points.length > MAX_NODES) return err({ cause: 'tooManyNodes' });
    const usualRule = heading.isPlayOk ? PLAYOK_RULE : undefined;
    return ok(
      ends.map((end, index) => {
        const pos = formatPos(moves.points.slice(ends[index - 1] ?? 0, end));
        const draft = { moves: { pos }, statedSize: size, info: { ...info }, usualRule };
        if (index < ends.length - 1) return draft;
        return { ...draft, moves: { pos, comment: heading.remarks.join('\n') }, result, warnings };
      }),
    );
  }

  private statedResult(): GameResult | undefined {
    const { ending } = this;
    if (ending === 'resigned') return opponent(this.moves.toMove);
    return ending === 'unknown' ? undefined : ending;
  }
}

function parseSize(typed: string): number {
  return Number(/^(\d+)(?: ?[x×*] ?\1| ?路)?$/.exec(plainText(typed))?.[1]);
}

/** Different games nearly always share a point, and the lines of one game never do. */
function repeatsAPoint(points: readonly string[]): boolean {
  const seen = new Set<string>();
  return points.some((point) => point !== PASS && seen.size === seen.add(point).size);
}
