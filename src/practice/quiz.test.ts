import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textDeck } from '../../tests/support/decks.ts';
import { PETS, rightReply } from '../../tests/support/quiz.ts';
import { unwrap } from '../core/result.ts';
import { PRACTICE_MODES } from '../formats/decks/deck.ts';
import { Quiz } from './quiz.ts';
import { daysUntilDue } from './schedule.ts';
import { wordsOf } from './words.ts';

const start = (pairs, mode, seed = 1) =>
  Quiz.start({ words: wordsOf(textDeck(pairs)), mode, seed });
const answered = (quiz, pairs) => unwrap(quiz.reply(rightReply(quiz.view(), pairs)));

function finished(first, pairs) {
  let quiz = first;
  while (!quiz.isOver) quiz = answered(quiz, pairs);
  return quiz;
}

test('a pupil who knows every word scores 100, however the pairs share their words', () => {
  const anyPairs = fc.array(fc.tuple(fc.constantFrom(...'bcdefg'), fc.constantFrom(...'uvwxyz')), {
    minLength: 1,
    maxLength: 14,
  });
  fc.assert(
    fc.property(anyPairs, fc.constantFrom(...PRACTICE_MODES), fc.nat(), (pairs, mode, seed) => {
      const quiz = finished(start(pairs, mode, seed), pairs);
      expect([quiz.score, quiz.step]).toEqual([100, new Set(pairs.map(String)).size]);
    }),
  );
});

// Learners' answers are kept by these ids, and a homework's log is replayed in this order.
test('ids and the order of the questions never change', () => {
  const shown = (mode) => {
    const { prompts, options } = start(PETS, mode, 1798900000001).view().question;
    return [...prompts, ...options].map(({ face }) => face.text).join();
  };
  expect(
    wordsOf(textDeck(PETS))
      .map(({ id }) => id)
      .join(),
  ).toBe('36a68dce9a,208ee56d89,a309d52e4c,b8ef4f00d7');
  expect(PRACTICE_MODES.map(shown)).toEqual([
    'dog,cat,turtle,mouse,die Katze,die Schildkröte,die Maus,der Hund',
    'der Hund,cat,turtle,mouse,dog',
    'dog',
  ]);
});

test('a missed word is asked once more, and only its first answer counts', () => {
  const first = start(PETS, 'type');
  const quiz = finished(unwrap(first.reply({ place: 0, given: 'xyz' })), PETS);
  expect([quiz.score, quiz.step, quiz.view().last.word.prompt]).toEqual([
    75,
    5,
    first.view().question.prompts[0].face,
  ]);
});

test('a wrong article earns half, and giving up always ends', () => {
  let quiz = unwrap(start([PETS[0]], 'type').reply({ place: 0, given: 'das Hund' }));
  quiz = unwrap(quiz.reply({ place: 0, given: '' }));
  expect(quiz.view().result.score).toBe(50);
  expect(quiz.reply({ place: 0, given: '' })).toEqual({ ok: false, error: 'notAsked' });
});

test('a typed question does not hold its answer', () => {
  expect(JSON.stringify(start(PETS, 'type').view())).not.toMatch(/Hund|Katze|Maus|Schild/);
});

test('a wrong match stays on the board, and a matched word cannot be answered again', () => {
  const first = start(PETS, 'match');
  const { given } = rightReply(first.view(), PETS);
  const missed = unwrap(first.reply({ place: 0, given: `${(Number(given) + 1) % 4}` }));
  expect(missed.view().question).toEqual(first.view().question);
  const matched = answered(missed, PETS);
  expect(matched.reply({ place: 0, given }).ok).toBe(false);
  expect(matched.reply({ place: 1, given: '9' }).ok).toBe(false);
  expect(finished(matched, PETS).score).toBe(75);
});

test.each([
  ['a spelling list is dictated', [['their', 'their']], { kind: 'type', isHeard: true }],
  ['a definition is chosen', [['a'.repeat(41), 'b']], { kind: 'choose', isHeard: false }],
])('when answers are typed, %s', (_, pairs, question) => {
  expect(start(pairs, 'type').view().question).toMatchObject(question);
});

test('the side with the word is asked for, and not the one with only a picture', () => {
  const pairs = [{ a: { picture: 'builtin:dog' }, b: { text: 'Hund' } }];
  expect(wordsOf({ ...textDeck([]), pairs, asks: 'a' })[0].answer).toEqual({ text: 'Hund' });
});

test('known words come back ever more rarely, up to four weeks, and a miss the next day', () => {
  const gapsOf = (recalls) => {
    const answers = [];
    let day = 20_000;
    return recalls.map((recall) => {
      answers.push({ day, recall });
      day += daysUntilDue(answers);
      return daysUntilDue(answers);
    });
  };
  expect(gapsOf(['recalled', 'recalled', 'recalled', 'missed'])).toEqual([3, 14, 28, 1]);
  expect(gapsOf(['recognised'])).toEqual([2]);
});
