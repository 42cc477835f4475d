import { err, ok, type Result } from '../../core/result.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { DEFAULT_SETUP, type Rule } from '../../games/gomoku/rules.ts';
import { inEachLanguage } from '../language.ts';
import type { Notice } from '../notices.ts';
import { formatQuery, type Query } from '../query.ts';
import { describeRefusal, GOMOKU_TEXTS } from './texts.ts';

type Linked = Pick<Position, 'rule' | 'board' | 'moves'>;

export function formatLink({ rule, board, moves }: Linked): string {
  return formatQuery({ rule, size: board.size, moves: formatPos(moves) });
}

/** `null` if the link names no position. Parameters that chat apps add are ignored. */
export function parseLink(query: Query): Result<Linked | null, Notice> {
  if (!['rule', 'size', 'moves'].some((name) => query.has(name))) return ok(null);
  const position = parsePosition(query.get('moves') ?? '', {
    // The rules refuse a name that is not one of theirs.
    rule: plainText(query.get('rule') || DEFAULT_SETUP.rule) as Rule,
    size: wholeNumber(query.get('size') || `${DEFAULT_SETUP.size}`),
  });
  if (position.ok) return position;
  return err({
    code: 'badLink',
    text: inEachLanguage((language) =>
      GOMOKU_TEXTS[language].badLink(describeRefusal(position.error, language)),
    ),
  });
}
