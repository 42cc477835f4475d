import { validated } from '../../core/json.ts';
import type { Random } from '../../core/random.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { DEFAULT_SETUP, type Rule } from '../../games/gomoku/rules.ts';
import { inEachLanguage, type Language } from '../../locales/languages.ts';
import { isTermination, Match, newRecord } from '../../match/match.ts';
import type { Notice } from '../shell/notices.ts';
import { formatQuery, type Query } from '../shell/query.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import { ComputerSchema, DEFAULT_LEVEL, newSeed, type SavedGomoku } from './saved.ts';
import { describeRefusal, GOMOKU_TEXTS } from './texts.ts';

/** With an opening rule the stones do not tell all, so the link has every step. */
export function formatLink({ setup, log, played }: SavedGomoku): string {
  const { rule, size, opening } = setup;
  const moves = log.slice(0, played).filter((entry) => !isTermination(entry));
  return formatQuery(
    opening
      ? { rule, size, opening, steps: moves.join('.') }
      : { rule, size, moves: formatPos(moves) },
  );
}

/** The query with which the study board reviews a game. */
export function formatReviewLink(game: SavedGomoku): string {
  return `${formatLink(game)}&review=1`;
}

/** `null` if the link names no game. Parameters that chat apps add are ignored. */
export function parseLink(query: Query, random: Random): Result<SavedGomoku | null, Notice> {
  if (!['rule', 'size', 'moves', 'opening', 'computer'].some((name) => query.has(name)))
    return ok(null);
  const number = (name: string, usual: number): number =>
    wholeNumber(query.get(name) || `${usual}`);
  const setup = {
    // The rules refuse a name that is not one of theirs.
    rule: plainText(query.get('rule') || DEFAULT_SETUP.rule) as Rule,
    size: number('size', DEFAULT_SETUP.size),
  };
  const position = parsePosition(query.get('moves') ?? '', setup);
  if (!position.ok) return badLink((language) => describeRefusal(position.error, language));
  const opening = plainText(query.get('opening') ?? '') as OpeningName | '';
  const steps = query.get('steps')?.split('.') ?? position.value.moves;
  const record = opening
    ? newRecord({ ...setup, opening }, steps)
    : newRecord(setup, position.value.moves);
  if (!Match.open(openedGomoku, record).ok) return badLink((each) => OPENING_TEXTS[each].badLink);
  if (!query.has('computer')) return ok(record);
  const computer = validated(ComputerSchema, {
    seat: ['black', 'white'].indexOf(plainText(query.get('computer') ?? '')),
    level: number('level', DEFAULT_LEVEL),
    seed: number('seed', newSeed(random)),
  });
  return computer ? ok({ ...record, computer }) : badLink((each) => GOMOKU_TEXTS[each].badComputer);
}

function badLink(cause: (language: Language) => string): Result<never, Notice> {
  const text = inEachLanguage((language) => GOMOKU_TEXTS[language].badLink(cause(language)));
  return err({ code: 'badLink', text });
}
