import { err, ok, type Result } from '../../core/result.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { LEVELS } from '../../engine/levels.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { DEFAULT_SETUP, type Rule } from '../../games/gomoku/rules.ts';
import type { Texts } from '../../locales/texts.ts';
import { isTermination, Match, newRecord } from '../../match/match.ts';
import { describeRefusal } from '../../phrases/gomoku.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { Query } from '../shell/query.ts';
import { DEFAULT_LEVEL, isLevel, isSeed, newSeed, type SavedGomoku } from './saved.ts';

/** Under an opening rule the stones do not tell the whole game, so the link has every step. */
export function formatLink({ setup, log, played }: SavedGomoku): Query {
  const { rule, opening } = setup;
  const size = `${setup.size}`;
  const moves = log.slice(0, played).filter((entry) => !isTermination(entry));
  return opening
    ? { rule, size, opening, steps: moves.join('.') }
    : { rule, size, moves: formatPos(moves) };
}

/** The link with which the study board reviews a kept game. */
export function reviewLink(id: string, texts: Texts): Button<NavigateIntent> {
  const query = { game: id, review: '1' };
  return link(texts.gomoku.review, { page: 'study', query }, { icon: 'review' });
}

/** Gives `null` if the link names no game. Parameters that chat apps add are ignored. */
export function parseLink(
  query: Query,
  app: App,
  usualLevel = DEFAULT_LEVEL,
): Result<SavedGomoku | null, Notice> {
  if (!['rule', 'size', 'moves', 'opening', 'computer'].some((name) => query[name] !== undefined))
    return ok(null);
  const texts = app.texts.gomoku;
  const number = (name: string, usual: number): number => wholeNumber(query[name] || `${usual}`);
  const setup = {
    // The rules refuse a name that is not one of theirs.
    rule: plainText(query.rule || DEFAULT_SETUP.rule) as Rule,
    size: number('size', DEFAULT_SETUP.size),
  };
  const position = parsePosition(query.moves ?? '', setup);
  if (!position.ok) return badLink(describeRefusal(position.error, texts));
  const opening = plainText(query.opening ?? '') as OpeningName | '';
  const steps = query.steps ? query.steps.split('.') : position.value.moves;
  const record = opening
    ? newRecord({ ...setup, opening }, steps)
    : newRecord(setup, position.value.moves);
  if (!Match.open(openedGomoku, record).ok) return badLink(texts.badOpening);
  if (query.computer === undefined) return ok(record);
  const seat = ['black', 'white'].indexOf(plainText(query.computer));
  const [level, seed] = [number('level', usualLevel), number('seed', newSeed(app.host.random))];
  return (seat === 0 || seat === 1) && isLevel(level) && isSeed(seed)
    ? ok({ ...record, computer: { seat, level, seed, isSetUp: steps.length > 0 || undefined } })
    : badLink(texts.badComputer(LEVELS.length));
}

function badLink(cause: string): Result<never, Notice> {
  return err(notice('gomoku', 'badLink', cause));
}
