import { searchable } from '../core/search.ts';
import { type Form, formOf, formsOf, isEnglishArticle } from '../decks/forms.ts';
import type { Word } from './words.ts';

/** From the best to the worst. `article` and `accent` are the right word with that one fault. */
export const VERDICTS = ['right', 'accent', 'article', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How letters are written on a keyboard that lacks them. */
const SPELT_OUT: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ø: 'o', ł: 'l' };

/** Case and punctuation do not count, and any one of several meanings is enough. */
export function judge(typed: string, { answer, others = [] }: Word): Verdict {
  const given = formOf(typed, answer.language);
  const verdicts = [answer.text ?? '', ...others]
    .flatMap((text) => formsOf(text, answer.language))
    .map((form) => compare(given, form));
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'wrong';
}

function compare(given: Form, wanted: Form): Verdict {
  const [word, right] = [given, wanted].map(({ word }) => unspaced(word)) as [string, string];
  const isNear = [right, right.replace(/[äöü]/g, '$&e')].map(plain).includes(plain(word));
  if (word === '' || !isNear) return 'wrong';
  if (!articleFits(given.article, wanted.article)) return 'article';
  return word === right ? 'right' : 'accent';
}

/** An English article may be left out, because it tells no gender. */
function articleFits(given: string, wanted: string): boolean {
  return given === wanted || wanted === '' || (given === '' && isEnglishArticle(wanted));
}

/** Chinese and Japanese are written without spaces, which a list may have all the same. */
function unspaced(word: string): string {
  return word.replace(/ (?=[\u3040-\u9fff])/g, '');
}

function plain(word: string): string {
  return searchable(word).replace(/[^ -~]/g, (letter) => SPELT_OUT[letter] ?? letter);
}
