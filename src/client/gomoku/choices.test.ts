import { expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';

const CHOICES = {
  Opponent: 'The computer',
  Level: '3 · Keen',
  'You play': 'White',
  Rule: 'Standard',
  'Board size': '13×13',
  'Opening rule': 'Pro',
};
const CHOSEN = {
  setup: { rule: 'standard', size: 13, opening: 'pro' },
  computer: { seat: 0, level: 3 },
};

async function choose() {
  const user = await openGomoku();
  await user.startWith(CHOICES);
  return user;
}

async function visit({ stored, storage }, query = '') {
  await stored();
  return openGomoku(query, { storage });
}

test('what was chosen outlives a reload, and a finished game', async () => {
  const user = await visit(await choose());
  expect(user.saved()).toMatchObject(CHOSEN);
  user.wait(1000);
  user.press('Resign');
  expect((await visit(user)).saved()).toMatchObject({ ...CHOSEN, played: 0 });
});

test("a link's level and rule last for its own game", async () => {
  const user = await visit(await choose(), 'rule=renju&moves=h8i9&computer=white&level=5');
  expect(user.screen().subtitle).toBe('Renju · Expert');
  user.press('Resign');
  const later = await visit(user);
  expect(later.saved()).toMatchObject(CHOSEN);
  const linked = await visit(later, 'rule=renju&computer=white&level=5');
  linked.press('New game');
  expect(linked.saved()).toMatchObject(CHOSEN);
});

test('a link with no level gets the chosen one', async () => {
  const user = await visit(await choose(), 'moves=h8i9&computer=white');
  expect(user.screen().subtitle).toBe('Freestyle · Keen');
});

test('a position to try changes nothing for someone who never used Options', async () => {
  const first = await openGomoku('computer=white&resume=1');
  first.tap('h8');
  const user = await visit(first, 'rule=renju&moves=h8&computer=black&level=5');
  user.press('New game');
  expect(user.saved()).toMatchObject({
    setup: { rule: 'freestyle' },
    computer: { seat: 1, level: 2 },
  });
});

test('the level is remembered while two people play', async () => {
  const user = await choose();
  await user.startWith({ Opponent: 'A friend here' });
  expect(user.saved().computer).toBeUndefined();
  expect((await visit(user, 'computer=white&resume=1')).saved()).toMatchObject(CHOSEN);
});
