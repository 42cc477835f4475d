import { describe, expect, test, vi } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { addPlayer, openProgress } from '../../../tests/support/puzzles.ts';

/** A computer that fills the board from the top left, far from the centre. */
const careless = {
  run({ position }, { onReply }) {
    const move = ['a15', 'c15', 'e15', 'g15', 'i15'].find((each) => !position.moves.includes(each));
    queueMicrotask(() => onReply({ analysis: { move }, isFinal: true }));
    return () => undefined;
  },
};

async function open(query, options) {
  const user = await openGomoku(query, { engine: careless, ...options });
  await vi.waitUntil(() => user.app.texts.coach);
  await user.stored();
  const play = async (moves) => {
    for (const move of moves.split(' ')) {
      user.tap(move);
      await user.settle(() => user.game().isOpen || user.game().result);
    }
  };
  return {
    ...user,
    play,
    win: () => play('d4 e4 f4 g4 h4'),
    lose: () => play('h8').then(() => user.press('Resign')),
  };
}

describe('the score', () => {
  test('is kept for each level, and three wins offer the next', async () => {
    const user = await open('computer=white');
    await user.lose();
    expect(user.game().result.detail).toBe('Black resigned. This level: 0\u00a0won, 1\u00a0lost.');
    for (const _ of [1, 2, 3]) {
      user.press('Another round');
      await user.win();
    }
    expect(user.game().result.again.label).toBe('Try Keen');
    expect(user.enabled()).toContain('Another round');
    user.press('Try Keen');
    user.press('New game');
    expect(user.screen().subtitle).toBe('Freestyle · Keen');
    await user.openSheet('Options');
    expect(user.field('Level').choices[1].name).toBe('2 · Casual · 3\u00a0won, 1\u00a0lost');
  });

  test('offers an easier level after three losses', async () => {
    const user = await open('computer=white');
    for (const _ of [1, 2, 3]) {
      user.press('New game');
      await user.lose();
    }
    expect(user.game().result.again.label).toBe('Try Beginner');
  });

  test('counts a game once, as it first ended, and no game from a given position', async () => {
    const user = await open('computer=white');
    await user.lose();
    user.press('Undo');
    await user.win();
    await user.stored();
    const again = await open('computer=white&moves=d4a1e4a3f4a5g4a7', { storage: user.storage });
    await again.play('h4');
    expect((await openProgress(again)).section('The computer').rows).toEqual([
      { name: '2 · Casual', value: '0\u00a0won, 1\u00a0lost' },
    ]);
  });

  test('goes to the child who began the game, whoever has been chosen since', async () => {
    const user = await open('computer=white');
    const players = await addPlayer(user, 'Tom', 'Mei');
    await user.play('h8');
    players.press('Mei');
    expect(user.page.screen().game.turn).toBe('Tom: Your move');
    user.press('Resign');
    expect([user.game().result.detail, players.section('The computer').rows]).toEqual([
      expect.stringContaining('Tom: 0'),
      [],
    ]);
  });

  test('belongs to the child who played, who goes on at their own level', async () => {
    const user = await open('computer=white&level=4');
    await user.lose();
    const players = await addPlayer(user, 'Tom', 'Mei');
    user.page.enter({ page: 'gomoku', query: { computer: 'white', level: '1' } });
    await user.win();
    expect(user.game().result.detail).toContain('Tom: 1\u00a0won');
    user.press('Another round');
    expect(user.screen().subtitle).toContain('Beginner');
    players.press('Mei');
    expect(players.section('The computer').links[0].label).toBe('Play Club');
  });
});

describe('the coach', () => {
  async function coached(moves) {
    const user = await open(`computer=white&moves=${moves}`);
    await user.openSheet('Options');
    user.answer('Coach: mark threats, and warn me before I lose');
    user.press('Close');
    return user;
  }
  const WHITE_THREE = 'h8g7a1h7a3i7';

  test('is off at first', async () => {
    const user = await open(`computer=white&moves=${WHITE_THREE}`);
    expect(user.game().board.strokes).toEqual([]);
    user.tap('o1');
    expect(user.moves()).toContain('o1');
  });

  test('marks the threat that matters most', async () => {
    const three = (await coached(WHITE_THREE)).game();
    expect([three.statusLine, three.board.strokes.length]).toEqual([
      'White has an open three: g7 h7 i7. Stop it.',
      1,
    ]);
    expect((await coached('h8g7i8h7j8i7')).game().statusLine).toContain('You have an open three');
    expect((await coached('h8g7i8h7j8i7f7j7')).game().statusLine).toContain('White has a four');
  });

  test('asks before a move that loses at once, and a double tap does not answer', async () => {
    const user = await coached(WHITE_THREE);
    for (const _ of [1, 2, 3]) user.tap('o1', 'touch');
    expect([user.game().turn, user.moves().length]).toEqual(['Careful: o1 loses', 6]);
    user.press('Think again');
    expect([user.game().answers, user.pointsWhere(({ mark }) => mark === 'aimed')]).toEqual([
      [],
      [],
    ]);
    user.tap('o1');
    user.press('Play it anyway');
    expect(user.moves()).toContain('o1');
  });

  test.each([
    ['a block', WHITE_THREE, 'j7'],
    ['a four of one’s own', 'b1a1c1g7d1h7o15i7', 'e1'],
    ['a move when all lose', 'h8g7a1h7a3i7a5j7', 'o1'],
  ])('does not ask about %s', async (_, moves, move) => {
    const user = await coached(moves);
    user.tap(move);
    expect(user.moves()).toContain(move);
  });

  test('sees a four-three coming', async () => {
    const user = await coached('d8e8a1f8a3g8a5h9o15h10');
    user.tap('o1');
    expect(user.game().statusLine).toBe('White would play h8, and win in 3.');
  });
});

test('How to play has diagrams, and each forbidden point has one cross', async () => {
  const user = await openGomoku();
  await user.openSheet('How to play');
  const pictures = user.screen().sheet.content.topics.flatMap((topic) => topic.pictures);
  const crosses = pictures.map(({ url }) => decodeURIComponent(url).split('l10 10').length - 1);
  expect(crosses).toEqual([0, 0, 0, 0, 0, 1, 1, 1]);
});
