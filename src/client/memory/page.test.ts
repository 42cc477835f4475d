import { describe, expect, test } from 'vitest';
import { openMemory } from '../../../tests/support/games.ts';
import { DECK_NAMES, pairsOf } from '../../decks/deck-source.ts';
import { LANGUAGE_CODES } from '../../locales/languages.ts';
import { facesOf } from './faces.ts';

const REVEAL = 'A wrong pair shows';

async function open(query, options) {
  const user = await openMemory(query, options);
  const screen = user.game;
  const deal = () => user.saved().record.setup.cards;
  /** Cards are named by pair in order of dealing: `a` and `A` are the first pair, and so on. */
  const indexOf = (letter) => {
    const pairs = deal().map(({ pair }) => pair);
    const pair = [...new Set(pairs)][letter.toLowerCase().charCodeAt(0) - 97];
    return letter < 'a' ? pairs.lastIndexOf(pair) : pairs.indexOf(pair);
  };
  const withStatus = (status) =>
    [...'aAbBcC'].filter((letter) => screen().rows.flat()[indexOf(letter)]?.status === status);
  return {
    ...user,
    user,
    screen,
    deal,
    tap: (letters) => {
      for (const letter of letters) user.send({ type: 'tapCard', index: indexOf(letter) });
    },
    up: () => withStatus('view').join(''),
    matched: () => withStatus('show').join(''),
    figure: (name) => screen().figures.find(({ label }) => label === name)?.value,
  };
}

describe('a wrong pair', () => {
  test('in Fruit Matcher shows for 1000 ms, and ignores taps on itself', async () => {
    const { tap, up, wait, figure } = await open('size=2x3');
    tap('abab');
    wait(999);
    expect([up(), figure('Attempts')]).toEqual(['ab', '1']);
    wait(1);
    expect(up()).toBe('');
  });

  test('in Fruit Matcher is closed by a third card, whose turn its timer then leaves alone', async () => {
    const { tap, up, wait } = await open('size=2x3');
    tap('abc');
    expect(up()).toBe('c');
    wait(5000);
    expect(up()).toBe('c');
  });

  test('in Memorize shows for 500 ms, and taps wait until then', async () => {
    const { tap, up, wait } = await open('couples=3');
    tap('abc');
    wait(499);
    expect(up()).toBe('ab');
    wait(1);
    tap('c');
    expect(up()).toBe('c');
  });

  test('can stay until tapped, though not by the second half of a double tap', async () => {
    const { tap, up, wait } = await open('couples=3', { form: { [REVEAL]: 'until I tap' } });
    tap('abb');
    wait(60_000);
    expect(up()).toBe('ab');
    tap('a');
    expect(up()).toBe('');
  });

  test('gives nothing away once it is down', async () => {
    const { tap, wait, screen } = await open('size=2x3');
    const before = screen().rows;
    tap('ab');
    wait(1500);
    expect(screen().rows).toEqual(before);
    expect(before[1][2]).toMatchObject({ face: null, label: 'Row 2, column 3, face down' });
  });

  test('is closed after a reload, while a single card stays up', async () => {
    const { tap, storage } = await open('size=2x3');
    tap('ab');
    expect((await open('', { storage })).up()).toBe('');
    tap('c');
    expect((await open('', { storage })).up()).toBe('c');
  });
});

test('a card is not its own pair', async () => {
  const { tap, up, matched, figure } = await open('size=2x3');
  tap('aa');
  expect([up(), matched(), figure('Attempts')]).toEqual(['a', '', '0']);
});

test.each(['a', 'ab', 'aAb'])('nothing of "%s" reaches the next game', async (taps) => {
  const { tap, up, matched, wait, user, screen } = await open('size=2x3');
  tap(taps);
  wait(900);
  user.press('New game');
  tap('bc');
  wait(900);
  expect([up(), matched()]).toEqual(['bc', '']);
  tap('aAbB');
  wait(1000);
  expect(screen().result).toBeNull();
});

test.each([
  ['aAbBcC', 'Amazing job!', 'Score: 100 / 100'],
  ['abAcaAbBcC', 'Great job!', 'Score: 80 / 100'],
  ['abAcabAcabAcabAcaAbBcC', 'You can do better.', 'Score: 36 / 100'],
])('%s ends with "%s"', async (taps, title, score) => {
  const { tap, wait, screen } = await open('size=2x3');
  tap(taps);
  wait(500);
  expect(screen().result).toMatchObject({ title, score });
});

test('the result lists the right pairs, the missed ones first', async () => {
  const { tap, wait, screen, deal } = await open('size=2x3', {
    form: { Deck: 'Picture and word' },
  });
  tap('bcBAbBcCaA');
  wait(500);
  const [a, b, c] = new Set(deal().map(({ pair }) => pair));
  const groups = screen().result.groups.map(({ heading, pairs }) => [
    heading,
    ...pairs.map(({ faces }) => faces[0].id),
  ]);
  expect(groups).toEqual([
    ['Missed at first', b],
    ['Found', a, c],
  ]);
});

test('the clock runs from the first card, while the game is watched, and across a reload', async () => {
  const { tap, wait, figure, user, storage } = await open('size=2x3', {
    form: { 'Show the time': '' },
  });
  wait(9000);
  tap('a');
  wait(61_000);
  user.page.setVisible(false);
  wait(9000);
  user.page.setVisible(true);
  tap('A');
  expect(figure('Time')).toBe('1:01');
  expect((await open('', { storage })).figure('Time')).toBe('1:01');
});

test('the best result is kept for each size, and an opening look does not count', async () => {
  const { tap, wait, screen, user, storage } = await open('size=2x3');
  const finish = (taps) => {
    tap(taps);
    wait(500);
    return screen().result.remark;
  };
  expect(finish('abAcaAbBcC')).toBe('');
  user.press('New game');
  expect(finish('abcCaAbB')).toBe('A new best!');
  await user.startWith({ 'Look at all first': '' });
  user.press('I’m ready');
  expect(finish('aAbBcC')).toBe('');
  expect((await open('size=2x3', { storage })).figure('Best')).toBe('4');
  expect((await open('size=3x4', { storage })).figure('Best')).toBeUndefined();
});

test('gentle mode opens with a look, and has neither clock nor score', async () => {
  const { tap, up, wait, screen } = await open('gentle=2');
  wait(60_000);
  expect(up()).toBe('aAbB');
  tap('a');
  expect([up(), screen().figures]).toEqual(['', []]);
  tap('aAbB');
  wait(500);
  expect(screen().result).toMatchObject({ title: 'You found them all!', score: '', figures: [] });
});

test('a double tap does not skip the opening look', async () => {
  const { tap, up, wait } = await open('size=2x3', { form: { 'Look at all first': '' } });
  wait(300);
  tap('a');
  expect(up()).toBe('aAbBcC');
  wait(100);
  tap('a');
  expect(up()).toBe('');
});

describe('with others', () => {
  const flipsMade = ({ saved }) => saved().record.played;

  test('a miss passes the turn, and the most pairs win', async () => {
    const { tap, wait, screen } = await open('size=2x3', { form: { Players: '2' } });
    tap('aAbc');
    wait(1000);
    expect(screen().statusLine).toBe('Player 2’s turn');
    tap('BbcC');
    wait(500);
    expect(screen().result.title).toBe('Player 2 wins');
  });

  test('it is nobody’s turn while a wrong pair shows', async () => {
    const { tap, wait, screen, user } = await open('couples=3', { form: { Players: '2' } });
    const toMove = () => screen().figures.map(({ toMove }) => toMove);
    tap('ab');
    expect([screen().statusLine, toMove()]).toEqual(['Not a pair.', [false, false]]);
    expect(user.screen().announcement).toMatch(/Not a pair\.$/);
    wait(500);
    expect([screen().statusLine, toMove()]).toEqual(['Player 2’s turn', [false, true]]);
    expect(user.screen().announcement).toBe('Player 2’s turn');
  });

  test('a tie names those who tied', async () => {
    const { tap, wait, screen } = await open('size=2x4', { form: { Players: '3' } });
    tap('aAbB');
    // Two misses pass the turn to the third player.
    for (const miss of ['cd', 'cd']) {
      tap(miss);
      wait(1000);
    }
    tap('cCdD');
    wait(500);
    expect(screen().result.title).toBe('Player 1 and Player 3 tie');
  });

  test('the computer waits out the whole reveal, and its turn cannot be taken', async () => {
    const game = await open('size=3x4', {
      form: { Players: '2', 'Player 2': 'Computer: never forgets', [REVEAL]: 'for 4 s' },
    });
    game.tap('ab');
    game.wait(4000);
    game.tap('c');
    expect(flipsMade(game)).toBe(2);
    game.wait(900);
    expect(flipsMade(game)).toBe(3);
  });

  test('the computer waits while unwatched, and remembers across a reload', async () => {
    const game = await open('size=3x4', {
      form: { Players: '3', 'Player 3': 'Computer: never forgets' },
    });
    game.tap('abcA');
    game.user.page.setVisible(false);
    game.wait(60_000);
    expect(flipsMade(game)).toBe(4);
    const later = await open('', { storage: game.storage });
    later.wait(1800);
    expect(later.matched()).toBe('aA');
  });
});

describe('sizes and configuration', () => {
  const shape = ({ screen }) => screen().rows.map((row) => row.length);
  const pictures = ({ deal }) => [...new Set(deal().map(({ pair }) => pair))].sort();

  test.each(['size=2x3', 'size=2X3', 'size=2%C3%973', 'size=2*3', 'size=２ｘ３', 'size=2+x+3'])(
    '%s is Easy',
    async (query) => {
      expect((await open(query)).user.screen().subtitle).toBe('Easy · Fruit');
    },
  );

  test.each([
    ['size=3x3', 'oddNumber'],
    ['size=1x4', 'invalidInteger'],
    ['size=2.5x4', 'invalidInteger'],
    ['size=2x2x2', 'invalidInteger'],
    ['size=', 'invalidInteger'],
    ['size=99999999999999999999999x2', 'tooLarge'],
    ['couples=abc', 'tooFew'],
    ['couples=201', 'tooLarge'],
  ])('%s is refused as %s, and the game stays', async (query, code) => {
    const { tap, storage } = await open('size=2x3');
    tap('aA');
    const later = await open(query, { storage });
    expect([later.notices(), later.matched()]).toEqual([[code], 'aA']);
  });

  test('the default is Fruit Matcher on Medium, or Memorize where couples are configured', async () => {
    expect((await open('')).user.screen()).toMatchObject({
      title: 'Fruit Matcher',
      subtitle: 'Medium · Fruit',
    });
    const configured = await open('', { config: { memory: { couples: 7 } } });
    expect(configured.user.screen()).toMatchObject({
      title: 'Memorize',
      game: { effect: 'slide', aspect: 1 },
    });
    expect(shape(configured)).toEqual([5, 4, 5]);
  });

  test('the id range includes both ends, repeats when it runs out, and then has no par', async () => {
    const game = await open('', {
      config: { memory: { couples: 5, deck: 'letters', id: { min: 2, max: 4 } } },
    });
    game.press('New game');
    expect(pictures(game)).toEqual(['B', 'C', 'D']);
    expect(game.figure('Par')).toBeUndefined();
  });

  test('a configured effect and pace apply, but gentle mode keeps its own pace', async () => {
    const config = { memory: { effect: 'slide', revealMs: 3000 } };
    const { user, screen } = await open('size=2x3', { config });
    expect([screen().effect, user.saved().options.revealMs]).toEqual(['slide', 3000]);
    expect((await open('gentle=2', { config })).saved().options.revealMs).toBeNull();
  });

  test.each(DECK_NAMES)(
    'the %s deck fills 5×6, with different names in each language',
    async (deck) => {
      expect(pictures(await open('size=5x6', { config: { memory: { deck } } }))).toHaveLength(15);
      for (const language of LANGUAGE_CODES) {
        const { default: texts } = await import(`../../locales/${language}/memory.ts`);
        const names = pairsOf(deck).map(([card]) => facesOf(deck, texts).faceOf(card).name);
        expect(new Set(names).size).toBe(names.length);
      }
    },
  );
});
