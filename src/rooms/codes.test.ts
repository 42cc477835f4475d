import { expect, test } from 'vitest';
import { formatCode, parseRoomName } from './codes.ts';

const ID = 'tzy9mzm6bcdfghjk2345';

test.each([
  [formatCode('5xq4dv'), '5xq4dv'],
  [' 5xq-4DV\n', '5xq4dv'],
  ['５ＸＱ　４ＤＶ', '5xq4dv'],
  [`https://example.org/room/games/#/room/${ID}?from=chat`, ID],
  [`https://example.org/#/room/${ID}。`, ID],
  [`/pages/online/online?room=${ID}`, ID],
  ['5xq4d', null],
  ['5xq4do', null],
  [`#/room/${ID.slice(1)}`, null],
])('%j names the room %s', (typed, name) => expect(parseRoomName(typed)).toBe(name));
