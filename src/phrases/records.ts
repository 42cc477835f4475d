import { excerpt } from '../core/typed-text.ts';
import {
  MAX_DATABASE_ROWS,
  MAX_GAMES,
  MAX_MOVES,
  MAX_NODE_VALUES,
  MAX_NODES,
  MAX_RECORD_BYTES,
  MAX_VALUES,
  type Place,
  type RecordRefusal,
  type RecordWarning,
} from '../formats/records/problems.ts';
import { MAX_POS_LENGTH } from '../games/gomoku/judge.ts';
import { MAX_SIZE, MIN_SIZE } from '../games/gomoku/rules.ts';
import type { Texts } from '../locales/texts.ts';

type RecordTexts = Pick<Texts, 'records' | 'gomoku'>;

const LIMITS = {
  megabytes: MAX_RECORD_BYTES / 2 ** 20,
  maxNodes: MAX_NODES,
  maxMoves: MAX_MOVES,
  maxGames: MAX_GAMES,
  maxValues: MAX_VALUES,
  maxNodeValues: MAX_NODE_VALUES,
  maxRows: MAX_DATABASE_ROWS,
  maxPosLength: MAX_POS_LENGTH,
  minSize: MIN_SIZE,
  maxSize: MAX_SIZE,
};

/** Gives a clause with no capital or full stop, such as `line 3: "7,x" is not a move`. */
export function describeRecordRefusal(
  { cause, place, found, guessedEncoding }: RecordRefusal,
  { records }: RecordTexts,
): string {
  const problem = records.refusals[cause]({ ...LIMITS, found: quotable(found) });
  const words = placed(place, problem, records);
  return guessedEncoding ? records.afterGuess(words, guessedEncoding) : words;
}

/** Gives a clause with no capital or full stop. */
export function describeRecordWarning(warning: RecordWarning, texts: RecordTexts): string {
  const { records } = texts;
  const words = wordsFor(warning, texts);
  return warning.game ? records.at(records.game(warning.game), words) : words;
}

function wordsFor(warning: RecordWarning, { records: texts, gomoku }: RecordTexts): string {
  const { badMove, refusals, rules } = gomoku;
  switch (warning.code) {
    case 'occupied':
    case 'offBoard': {
      const move = badMove(warning.number, quotable(warning.move), refusals[warning.code]);
      return warning.isMainLine ? texts.gameCut(move) : texts.variationCut(move);
    }
    case 'unsupportedRule':
      return texts.unsupportedRule(quotable(warning.name), rules[warning.rule]);
    case 'statedRule':
      return texts.statedRule(rules[warning.rule]);
    case 'otherRule':
      return texts.otherRule(rules[warning.rule], rules[warning.kept]);
    case 'statedSize':
    case 'assumedSize':
      return texts[warning.code](warning.size);
    case 'guessedEncoding':
      return texts.guessedEncoding(warning.encoding);
    case 'unfinished':
    case 'strayMoves':
    case 'joinedLines':
      return placed(warning.place, texts[warning.code], texts);
    case 'goGame':
    case 'swappedResult':
      return texts[warning.code];
    case 'lost':
      return texts.losses[warning.loss];
    case 'more':
      return texts.more(warning.count);
  }
}

function placed(place: Place | undefined, problem: string, texts: Texts['records']): string {
  if (!place) return problem;
  const where = 'byte' in place ? texts.byte(place.byte) : texts.line(place.line, place.column);
  return texts.at(where, problem);
}

/** The file may be anything, a picture included, so control characters are replaced. */
function quotable(found = ''): string {
  return excerpt(found).replace(/[^ -~\xa0-\uffff]/g, '\ufffd');
}
