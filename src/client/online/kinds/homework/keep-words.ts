import { at } from '../../../../core/list.ts';
import { plainText } from '../../../../core/typed-text.ts';
import type { Deck, DeckPair } from '../../../../formats/decks/deck.ts';
import type { Mark } from '../../../../practice/quiz.ts';
import { type Word, wordsOf } from '../../../../practice/words.ts';
import { builtInDecks } from '../../../decks/kept/built-in.ts';
import { KeptDecks } from '../../../decks/kept/kept-decks.ts';
import { allLearners, currentLearner } from '../../../learners/learner.ts';
import { noteMark } from '../../../practice/note-mark.ts';
import type { App } from '../../../shell/app.ts';

/**
 * Makes a finished try count as practice, so that its misses are due tomorrow. It counts for the
 * player who has the pupil's name, or else for the current one.
 */
export function keepWords(app: App, marks: readonly Mark[], pupil: string, title: string): void {
  const learner =
    allLearners(app).find(({ name }) => plainText(name) === plainText(pupil)) ??
    currentLearner(app);
  for (const mark of marks) noteMark(learner, mark, app.host.date());
  const keptDecks = new KeptDecks(app);
  const known = new Set(
    [...keptDecks.all, ...builtInDecks(app)]
      .flatMap(({ deck }) => wordsOf(deck))
      .map(({ id }) => id),
  );
  const words = marks.map(({ word }) => word);
  const pairs = words.flatMap(pairOf);
  if (pairs.every(({ id = '' }) => known.has(id))) return;
  const { answer, prompt } = at(words, 0);
  const folder = app.texts.homework.name;
  const deck: Deck = {
    title: title || folder,
    pairs,
    styles: { a: { language: answer.language }, b: { language: prompt.language } },
    credits: [],
    asks: 'a',
    folder,
  };
  keptDecks.add(deck);
}

/** The room's photos and sounds go when it does, so a word that needs one is left out. */
function pairOf({ id, answer, prompt, note, builtIn }: Word): DeckPair[] {
  const b = builtIn
    ? { text: prompt.text, picture: builtIn, name: prompt.name }
    : { text: prompt.text };
  return answer.text && (b.text || builtIn) ? [{ a: { text: answer.text }, b, note, id }] : [];
}
