import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { parseResult, parseRule } from '../../formats/records/stated.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { type Summary, SummarySchema } from './summary.ts';

/** The first release wrote a game's details at the start of its SGF. */
const HEAD_LENGTH = 2000;

const DescribedSchema = v.object({
  summary: v.optional(SummarySchema),
  fileName: v.optional(v.string()),
  sgf: v.optional(v.string()),
});

/** Needs the words of `study` and `gomoku`. */
export function describeStudy({ id, data }: Item, texts: Texts): Description | undefined {
  const { study, gomoku } = texts;
  const saved = validated(DescribedSchema, data);
  const summary = saved?.sgf === undefined ? saved?.summary : summaryOfSgf(saved.sgf);
  if (!summary) return undefined;
  const { games, rule, result, isReviewed, title, black, white, event, date } = summary;
  const players = black && white ? study.versus(black, white) : black || white;
  const names = games > 1 ? [saved?.fileName, title, players] : [title, players, saved?.fileName];
  const [name = study.untitled, ...otherNames] = names.filter(Boolean);
  const details = [
    games > 1 && study.games(games),
    ...otherNames,
    name === study.untitled && summary.moves,
    event,
    date,
    gomoku.rules[rule],
    games === 1 &&
      result &&
      (result === 'draw' ? gomoku.draw : gomoku.wins(gomoku.colours[result])),
    isReviewed && study.reviewed,
  ];
  return {
    title: name,
    details: details.map((detail) => detail || ''),
    route: { page: 'study', query: { item: id } },
  };
}

function summaryOfSgf(sgf: string): Summary {
  const head = sgf.slice(0, HEAD_LENGTH);
  const [rule, result, title, black, white, event, date] = 'RU RE GN PB PW EV DT'
    .split(' ')
    .map((name) => new RegExp(`[;\\]]${name}\\[((?:\\\\.|[^\\]\\\\])*)`).exec(head)?.[1])
    .map((value) => value?.replace(/\\(.)/g, '$1'));
  return {
    ...{ games: 1, isReviewed: false, title, black, white, event, date },
    rule: parseRule(rule) ?? DEFAULT_SETUP.rule,
    result: parseResult(result),
  };
}
