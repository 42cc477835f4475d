import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openedGomoku } from '../games/gomoku/opening.ts';
import { timeLeft } from '../match/clocks.ts';
import { Turns } from './turns.ts';

const [BLACK, WHITE] = [0, 1];

/** Both seated, with time under the test's control. Each command gives `'ok'` or its refusal. */
function table({ timeControl = null, opening = undefined, members = [BLACK, WHITE] } = {}) {
  let turns = new Turns({
    game: openedGomoku,
    deal: () => ({ rule: 'freestyle', size: 15, opening }),
    show: ({ record }) => record.log.slice(0, record.played).join(' '),
    seating: [0, 1],
    timeControl,
    hidesNothing: true,
  });
  let now = 0;
  const settle = () => {
    for (let due = turns.due(now); due; due = turns.due(now)) turns = turns.apply(due, now).value;
  };
  const act = (member, action, { base = turns.view().revision, lagMs = 0 } = {}) => {
    const next = turns.act({ member, action, base, at: now, lagMs });
    turns = next.value ?? turns;
    settle();
    return next.error ?? 'ok';
  };
  for (const member of members) act(member, { kind: 'join', name: '' });
  const self = {
    act,
    view: () => turns.view(),
    move: (member, move, options) => act(member, { kind: 'move', move }, options),
    offer: (member, what, options) => act(member, { kind: 'offer', what }, options),
    answer: (member, kind, offer = turns.view().offer.number) => act(member, { kind, offer }),
    left: () => [BLACK, WHITE].map((seat) => timeLeft(turns.view().clocks, seat, now)),
    wait(ms) {
      now += ms;
      settle();
    },
    play(moves) {
      for (const [ply, move] of moves.split(' ').entries())
        expect(self.move(ply % 2, move)).toBe('ok');
      return self;
    },
  };
  return self;
}

const timed = (bankMs, incrementMs = 0, more = {}) =>
  table({ timeControl: { bankMs, incrementMs }, ...more });

function ordersOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item) =>
    ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

test('an accept, a withdrawal, a move, a winning move and a timeout have one outcome in every order', () => {
  const BEFORE = 'h8 a1 i8 a2 j8 a3 k8';
  for (const order of ordersOf(['accept', 'withdraw', 'move', 'win', 'timeout'])) {
    const game = timed(60_000).play(`${BEFORE} o1`);
    game.offer(WHITE, 'takeback');
    const { revision: base, offer } = game.view();
    const events = {
      accept: () => game.answer(BLACK, 'accept', offer.number),
      withdraw: () => game.answer(WHITE, 'decline', offer.number),
      move: () => game.move(BLACK, 'o15', { base }),
      win: () => game.move(BLACK, 'l8', { base }),
      timeout: () => game.wait(70_000),
    };
    for (const name of order) events[name]();
    // The first to arrive decides, except that a withdrawal only rules the accept out.
    const decider = order.find(
      (name) => name !== 'withdraw' && (name !== 'accept' || order[0] === name),
    );
    const board = {
      accept: `${BEFORE} timeout:1`,
      move: `${BEFORE} o1 o15 timeout:1`,
      win: `${BEFORE} o1 l8`,
      timeout: `${BEFORE} o1 timeout:0`,
    }[decider];
    expect(game.view(), `${order}`).toMatchObject({
      board,
      offer: null,
      clocks: { running: null },
    });
  }
});

test('a takeback names its ply, and is refused if the reply came first', () => {
  const game = table().play('h8 i9 j10');
  const base = game.view().revision;
  game.move(WHITE, 'k11');
  expect(game.offer(BLACK, 'takeback', { base })).toBe('stale');
  game.offer(BLACK, 'takeback');
  expect(game.view().offer).toMatchObject({ to: 2 });
  expect([game.answer(BLACK, 'accept'), game.view().board]).toEqual(['ok', 'h8 i9 j10 k11']);
  game.answer(WHITE, 'accept');
  expect(game.view().board).toBe('h8 i9');
  expect(table().play('h8').offer(WHITE, 'takeback')).toBe('noSuchMove');
});

test('a late accept does not land on the next offer', () => {
  const game = table().play('h8');
  game.offer(BLACK, 'takeback');
  const { number } = game.view().offer;
  game.answer(BLACK, 'decline');
  game.offer(BLACK, 'draw');
  expect([game.answer(WHITE, 'accept', number), game.view().board]).toEqual(['noOffer', 'h8']);
});

test('a draw offer outlasts its maker’s move but not the reply, and two that cross agree', () => {
  const game = table();
  game.offer(BLACK, 'draw');
  game.move(BLACK, 'h8');
  expect(game.view().offer).toMatchObject({ kind: 'draw' });
  game.move(WHITE, 'i9');
  expect(game.view().offer).toBe(null);
  for (const member of [BLACK, BLACK, WHITE]) game.offer(member, 'draw');
  expect(game.view().board).toBe('h8 i9 draw:1');
});

test('a rematch swaps the colours, resets the clocks, and ignores what was meant for the last game', () => {
  const game = timed(60_000).play('h8 i9');
  expect(game.offer(BLACK, 'rematch')).toBe('notAllowed');
  game.wait(5000);
  const base = game.view().revision;
  game.act(BLACK, { kind: 'resign' });
  for (const member of [BLACK, WHITE]) game.offer(member, 'rematch');
  expect(game.act(BLACK, { kind: 'resign' }, { base })).toBe('stale');
  expect([game.move(BLACK, 'h8'), game.move(WHITE, 'h8')]).toEqual(['notYourTurn', 'ok']);
  expect(game.left()).toEqual([60_000, 60_000]);
});

test('alone in the room, one may make the first move and nothing else', () => {
  const game = table({ members: [BLACK] });
  expect([game.move(BLACK, 'h8'), game.move(BLACK, 'i9')]).toEqual(['ok', 'notYourTurn']);
  expect([game.offer(BLACK, 'draw'), game.act(BLACK, { kind: 'resign' })]).toEqual([
    'waiting',
    'waiting',
  ]);
});

test('clocks start once both have moved, and gain the increment with each turn', () => {
  const game = timed(60_000, 2000);
  for (const [member, move] of [
    [BLACK, 'h8'],
    [WHITE, 'i9'],
  ]) {
    game.wait(3_600_000);
    game.move(member, move);
  }
  game.wait(10_000);
  game.move(BLACK, 'j10');
  game.wait(500);
  expect(game.left()).toEqual([52_000, 59_500]);
});

test('several steps of an opening rule are one turn, with one increment', () => {
  const game = timed(60_000, 2000, { opening: 'swap2' });
  for (const move of ['h8', 'h9', 'i9']) game.move(0, move);
  for (const move of ['twoMore', 'g7', 'g8']) expect(game.move(1, move)).toBe('ok');
  expect(game.left()).toEqual([60_000, 62_000]);
});

test('after a takeback each keeps their own clock, and even at the first move it still runs out', () => {
  const game = timed(60_000, 2000).play('h8 i9');
  game.wait(20_000);
  game.offer(WHITE, 'takeback');
  game.answer(BLACK, 'accept');
  game.wait(5000);
  game.offer(BLACK, 'takeback');
  game.answer(WHITE, 'accept');
  expect([game.view().board, game.left()]).toEqual(['', [40_000, 55_000]]);
  game.wait(42_000);
  expect(game.view().board).toBe('timeout:0');
});

test('lag is refunded, and a move just after zero still counts', () => {
  const game = timed(10_000).play('h8 i9');
  game.wait(1300);
  game.move(BLACK, 'a1', { lagMs: 300 });
  game.wait(10_900);
  expect([game.left(), game.move(WHITE, 'a2')]).toEqual([[9000, 0], 'ok']);
});

test('nobody loses while their clock shows time, and no claim of lag gains more than the quota', () => {
  const turn = fc.record({ thinkMs: fc.nat(4000), lagMs: fc.nat(100_000) });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 12, maxLength: 12 }), (turns) => {
      const game = timed(5000).play('h8 i9');
      const thought = [0, 0];
      for (const [ply, { thinkMs, lagMs }] of turns.entries()) {
        const seat = ply % 2;
        const shown = game.left()[seat];
        game.wait(thinkMs);
        if (game.move(seat, `a${ply + 1}`, { lagMs }) !== 'ok') {
          expect(thinkMs).toBeGreaterThan(shown);
          break;
        }
        thought[seat] += thinkMs;
        expect(thought[seat]).toBeLessThanOrEqual(5000 + 1000 + 200 * Math.floor(ply / 2));
      }
    }),
  );
});
