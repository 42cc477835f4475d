import { expect, test } from 'vitest';
import { BOARD, Taps } from './taps.ts';

const spot = (at, x = 0) => ({ x, y: 0, at });

test('a thumb that rests while another finger taps is not a tap itself', () => {
  const taps = new Taps();
  taps.press(1, spot(0));
  taps.press(2, spot(900));
  expect([taps.lift(2), taps.lift(1)]).toEqual([spot(900), undefined]);
});

test.each([
  ['one after the other', 200, [1, 2]],
  ['together', 20, [2, 1]],
])('two fingers that tap %s both count', (_, gap, order) => {
  const taps = new Taps();
  taps.press(1, spot(0));
  taps.press(2, spot(gap));
  expect(order.map((finger) => taps.lift(finger))).not.toContain(undefined);
});

test.each([
  ['on what has taken its place', { ...spot(499, 10), control: 'card' }, true],
  ['on the same button with new words', { ...spot(100), control: 'play', label: 'Stop' }, true],
  ['that the platform calls double', { ...spot(900), control: 'card', isRepeat: true }, true],
  ['on the same button', { ...spot(100), control: 'play' }, false],
  ['somewhere else', { ...spot(100, 40), control: 'card' }, false],
  ['half a second later', { ...spot(500), control: 'card' }, false],
])('a second tap %s', (_, second, isStray) => {
  const taps = new Taps();
  expect(taps.isStray({ ...spot(0), control: 'play' })).toBe(false);
  expect(taps.isStray(second)).toBe(isStray);
});

test('any tap may follow one on a board', () => {
  const taps = new Taps();
  taps.isStray({ ...spot(0), control: BOARD });
  expect(taps.isStray({ ...spot(100), control: 'undo' })).toBe(false);
});

test('someone who keeps tapping gets through', () => {
  const taps = new Taps();
  taps.isStray({ ...spot(0), control: 'play' });
  const strays = [200, 400, 600].map((at) => taps.isStray({ ...spot(at), control: 'card' }));
  expect(strays).toEqual([true, true, false]);
});
