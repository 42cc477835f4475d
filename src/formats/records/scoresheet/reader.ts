// Games as people type them, as PlayOK writes them, and as a pos on each line.
import { ok } from '../../../core/result.ts';
import { MAX_POS_LENGTH } from '../../../games/gomoku/judge.ts';
import { filledLines } from '../lines.ts';
import { MAX_MOVES, type RecordRefusal } from '../problems.ts';
import type { Draft } from '../reading.ts';
import { Heading, TAGS } from './heading.ts';
import { type Play, parseSheetLine } from './line.ts';
import { ROW_MOVES, Sheet } from './sheet.ts';

/** A text with more lines of words in a row is something else. */
const MAX_WORDS_LINES = 50;
/** No text has these, and the binary formats have many. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROL = /[\0-\x08\x0e-\x1f]/;
/** Such as `hh9`. */
const SLIP = /^(?=.*\d)\S{1,4}$/;

type Refused = RecordRefusal | undefined;

interface Words {
  readonly line: number;
  readonly content: string;
}

/** Nothing follows a refusal. */
export function* readScoresheets(text: string): Generator<Draft | RecordRefusal> {
  const reader = new Reader();
  for (const { line, content } of filledLines(text)) {
    const refusal = reader.addLine(line, content);
    if (refusal) return yield { place: { line }, ...refusal };
    yield* reader.drafts.splice(0);
  }
  const refusal = reader.end();
  yield* refusal ? [refusal] : reader.drafts;
}

/** Decides where one sheet ends and the next begins. */
class Reader {
  /** The games that have not been taken yet. */
  readonly drafts: Draft[] = [];
  private sheet: Sheet | undefined;
  /** The lines of words since the last move. What follows them tells which sheet they belong to. */
  private words: Words[] = [];
  private lastPlayLine = 0;
  private moveCount = 0;

  addLine(line: number, whole: string): Refused {
    if (whole.length > MAX_POS_LENGTH) return { cause: 'longLine' };
    if (CONTROL.test(whole)) return { cause: 'unknownFormat', found: whole };
    const tags = TAGS.exec(whole)?.[0] ?? '';
    if (tags) this.words.push({ line, content: tags });
    const content = whole.slice(tags.length);
    const parsed = parseSheetLine(content);
    const open = this.words.length === 0 ? this.openSheet : undefined;
    if (parsed.kind !== 'play') {
      const isDue = this.openSheet?.moves.isDue(Number.parseInt(content, 10));
      if (parsed.kind === 'mistyped' || isDue || (open && SLIP.test(content)))
        return { cause: 'badMove', found: parsed.found };
      this.words.push({ line, content });
    } else if (parsed.moveCount > 0 || (parsed.ending && this.hasNewTags && !tags)) {
      return this.addPlay(parsed, line);
    } else if (open) {
      return open.add(parsed);
    } else if (parsed.ending) {
      this.words.push({ line, content: `result: ${parsed.ending}` });
    }
    return this.words.length > MAX_WORDS_LINES ? this.refuseWords('unknownFormat') : undefined;
  }

  end(): Refused {
    if (!this.sheet) return this.refuseWords('unknownFormat');
    this.giveWordsTo(this.sheet.heading, false);
    return this.endSheet();
  }

  private get openSheet(): Sheet | undefined {
    return this.sheet?.ending ? undefined : this.sheet;
  }

  private get hasNewTags(): boolean {
    return this.words.some(({ content }) => TAGS.test(content));
  }

  private addPlay(given: Play, line: number): Refused {
    const open = this.hasNewTags || given.caption ? undefined : this.openSheet;
    const play = isListedGame(given, open) ? { ...given, tokens: given.tokens.slice(1) } : given;
    let sheet = open && play === given && this.goesOn(open, play, line) ? open : undefined;
    if (sheet) {
      this.giveWordsTo(sheet.heading, false);
    } else {
      const isInsideList = open && this.words[0]?.line === this.lastPlayLine + 1;
      if (isInsideList && play.moveCount <= ROW_MOVES && play.number === undefined)
        return this.refuseWords('badMove');
      const refusal = this.endSheet();
      if (refusal) return refusal;
      const heading = new Heading();
      this.giveWordsTo(heading, true);
      heading.add(play.caption, true);
      sheet = new Sheet(heading, line);
      this.sheet = sheet;
    }
    this.lastPlayLine = line;
    this.moveCount += play.moveCount;
    return this.moveCount > MAX_MOVES ? { cause: 'tooManyMoves' } : sheet.add(play);
  }

  /** Numbers that go on counting hold a game together, whatever lies between its lines. */
  private goesOn(sheet: Sheet, { number, moveCount, isPos }: Play, line: number): boolean {
    if (number !== undefined) return number > 1 || sheet.moves.isDue(number);
    if (this.words.length > 0) return false;
    const isRow = moveCount <= ROW_MOVES;
    if (sheet.moves.isCounted) return isRow || !isPos;
    return line === this.lastPlayLine + 1 || (isRow && sheet.isList);
  }

  private giveWordsTo(heading: Heading, isAboveMoves: boolean): void {
    for (const { content } of this.words) heading.add(content, isAboveMoves);
    this.words = [];
  }

  private endSheet(): Refused {
    const drafts = this.sheet?.drafts() ?? ok([]);
    if (!drafts.ok) return drafts.error;
    for (const draft of drafts.value) this.drafts.push(draft);
    return undefined;
  }

  private refuseWords(cause: 'unknownFormat' | 'badMove'): RecordRefusal {
    const [first] = this.words;
    return first
      ? { cause, place: { line: first.line }, found: first.content }
      : { cause: 'noGames' };
  }
}

/** In a numbered list of games, a line's one number counts no moves. */
function isListedGame(
  { tokens, number, moveCount, isPos }: Play,
  open: Sheet | undefined,
): boolean {
  const hasOnlyMoves = number !== undefined && tokens.length === moveCount + 1;
  const isNextMove = number === (open?.moves.points.length ?? 0) + 1;
  return hasOnlyMoves && moveCount > ROW_MOVES && (isPos || !isNextMove);
}
