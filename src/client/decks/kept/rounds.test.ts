import { expect, test } from 'vitest';
import { textDeck } from '../../../../tests/support/decks.ts';
import { openDecks } from '../../../../tests/support/decks-page.ts';
import { mapStorage, testApp } from '../../../../tests/support/host.ts';
import { userOf } from '../../../../tests/support/user.ts';
import { createMemoryPage } from '../../memory/index.ts';
import { openKeptDecks } from './index.ts';

const WORDS = textDeck(Array.from({ length: 30 }, (_, n) => [`q${n}`, `a${n}`]));

/** Opens the decks page anew, as after a reload, and presses the deck's Play. */
async function pressPlay(storage) {
  const world = await openDecks({ storage });
  world.keptDecks.add(WORDS);
  world.press('Play');
  return { world, user: await world.game() };
}

/** Opens Memory anew. Its decks are read only when it asks for them. */
async function reloadGame(storage) {
  const world = testApp({ storage });
  const device = { openDealer: async () => (await openKeptDecks(world.app)).dealer, say() {} };
  return { world, user: userOf(await createMemoryPage(world.app, device), { page: 'memory' }) };
}

function wordsOn({ world }) {
  const { options, record } = world.savedOn('memory');
  return record.setup.cards.map(({ face }) => options.deck.faces[face].text);
}

/** Wins the open game, with a mistake on its first question if asked, and gives its questions. */
async function finish(game, { miss = false } = {}) {
  const words = wordsOn(game);
  const questions = words.filter((word) => word.startsWith('q'));
  const turn = (...pair) => {
    for (const word of pair) game.user.send({ type: 'tapCard', index: words.indexOf(word) });
    game.world.wait(5000);
  };
  if (miss) for (const other of [1, 2]) turn(questions[0], questions[other]);
  for (const question of questions) turn(question, question.replace('q', 'a'));
  await game.world.stored();
  return questions;
}

const WAYS_ON = {
  Play: (_, storage) => pressPlay(storage),
  'a reload': (_, storage) => reloadGame(storage),
  async 'Play again'(game) {
    game.user.press('Play again');
    return game;
  },
  async Options(game) {
    await game.user.startWith({});
    return game;
  },
  async 'Play, past a board that is never touched'(_, storage) {
    const { user, world } = await pressPlay(storage);
    user.press('New game');
    await world.stored();
    return pressPlay(storage);
  },
};

test.each(Object.keys(WAYS_ON))('three perfect games show all 30 words by %s', async (way) => {
  const storage = mapStorage();
  let game = await pressPlay(storage);
  const seen = await finish(game);
  for (const _ of [2, 3]) {
    game = await WAYS_ON[way](game, storage);
    seen.push(...(await finish(game)));
  }
  expect(new Set(seen).size).toBe(30);
});

test('a missed pair comes back at the next visit', async () => {
  const storage = mapStorage();
  const first = await finish(await pressPlay(storage), { miss: true });
  const again = wordsOn(await pressPlay(storage)).filter((word) => first.includes(word));
  expect(again).toEqual([first[0]]);
});
