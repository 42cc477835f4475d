import { describe, expect, test } from 'vitest';
import { openDecks } from '../../../tests/support/decks-page.ts';
import { openMemory } from '../../../tests/support/games.ts';
import { comeBack, finish, pairsIn, tapCards } from '../../../tests/support/memory.ts';

const TIMED = { form: { 'Show the time': '' } };

const figure = (figures, name) => figures.find(({ label }) => label === name)?.value;

test('after a finished game, the next visit deals with the same choices', async () => {
  const form = { Game: 'Study', Pairs: '4', Players: '2', Deck: 'Flags' };
  const first = await openMemory('', { form });
  const { options } = first.saved();
  finish(first);
  await first.stored();
  const later = await openMemory('', { storage: first.storage });
  expect(later.saved().options).toEqual(options);
  expect([later.screen().subtitle, later.saved().record.played]).toEqual(['4 pairs · Flags', 0]);
});

test('a new configuration reaches both Memory and Gentle, whichever is opened first', async () => {
  const first = await openMemory('size=2x3');
  finish(first);
  await comeBack(first, 'gentle=3&resume=1');
  finish(first);
  await first.stored();
  const config = { memory: { deck: 'letters' } };
  const later = await openMemory('', { storage: first.storage, config });
  expect(later.screen().subtitle).toBe('Medium · Letters');
  await comeBack(later, 'gentle=3&resume=1');
  expect(later.screen().subtitle).toBe('3 pairs · Letters');
});

test('a pasted deck ends with its notes, and is dealt again until it is deleted', async () => {
  const decks = await openDecks();
  await decks.paste('Term,Definition,Note\ndog,Hund,der Hund\ncat,Katze,');
  decks.press('Play');
  const player = { ...decks, ...(await decks.game()), saved: () => decks.savedOn('memory') };
  finish(player);
  const notes = player.screen().game.result.groups[0].pairs.map(({ note }) => note);
  expect(notes.sort()).toEqual(['', 'der Hund']);
  await comeBack(player);
  const { id } = player.saved().options.deck;
  expect(decks.app.collection.get(id).kind).toBe('deck');
  finish(player);
  decks.app.collection.save({ id, kind: 'deck', deletedAt: 1 });
  await comeBack(player);
  expect(player.screen().subtitle).toBe('Medium · Fruit');
});

describe('the clock', () => {
  async function startAndThink(ms) {
    const player = await openMemory('size=2x3', TIMED);
    tapCards(player, [0]);
    player.wait(ms);
    return player;
  }

  test('keeps the time since the last card across a reload, and stands still meanwhile', async () => {
    const player = await startAndThink(40_000);
    player.page.setVisible(false);
    const later = await openMemory('', { storage: player.storage, startAt: 900_000 });
    later.wait(2000);
    finish(later);
    expect(figure(later.game().result.figures, 'Best time')).toBe('0:42');
  });

  test('goes on in a second tab from where the first one has got to', async () => {
    const player = await startAndThink(40_000);
    const second = await openMemory('', { storage: player.storage, startAt: 40_000 });
    finish(second);
    expect(figure(second.game().result.figures, 'Best time')).toBe('0:40');
  });

  test('has not stood still in a tab that only followed the game', async () => {
    const player = await startAndThink(0);
    const second = await openMemory('', { storage: player.storage });
    tapCards(player, [pairsIn(player)[0][1]]);
    await player.stored();
    second.wait(30_000);
    finish(second);
    await second.stored();
    expect(figure(second.game().result.figures, 'Best time')).toBe('0:30');
    expect(player.app.collection.list('memory')).toHaveLength(1);
  });
});

test('a game from a link sets no best result, even after a reload, but the next one does', async () => {
  const friend = await openMemory('size=2x3', TIMED);
  tapCards(friend, [0]);
  const first = await openMemory(friend.link());
  const player = await openMemory('', { storage: first.storage });
  finish(player);
  expect(player.game().result.figures.map(({ label }) => label)).not.toContain('Best');
  player.press('Play again');
  finish(player, 2);
  expect(figure(player.game().result.figures, 'Best')).toBe('5');
});
