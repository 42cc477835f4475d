import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { Session } from './session.ts';

const MOVE = expect.stringMatching(/^\d+,\d+$/);

/** A session whose clock ticks once each time it is read. Returns replies, without messages. */
function connect(setup = 'START 15|INFO max_node 300') {
  const clock = { ms: 0 };
  let replies = [];
  const session = new Session({
    version: '1.2.3',
    say: (line) => replies.push(line),
    now: () => clock.ms++,
    random: seededRandom(1),
    shouldStop: () => false,
  });
  const send = (lines) => {
    replies = [];
    for (const line of lines.split('|')) session.hear(line);
    return replies.filter((line) => !line.startsWith('MESSAGE'));
  };
  send(setup);
  return { send, clock };
}

const THEIR_FOUR = '2,3,1|3,3,2|4,3,2|5,3,2|6,3,2|0,9,1|0,11,1|0,13,1';
const DOUBLE_THREE = '9,10,1|0,0,2|9,11,1|0,2,2|10,12,1|0,4,2|11,12,1|0,6,2';

test('it starts on the sizes it has, in any letter case', () => {
  const { send } = connect('');
  expect(send('BEGIN')).toEqual(['ERROR there is no board yet: send START first']);
  expect(send('start 20|Begin|RESTART|RECTSTART 9,9|begin')).toEqual([
    'OK',
    '10,10',
    'OK',
    'OK',
    '4,4',
  ]);
  expect(send('START 21|START x|RECTSTART 15,10').map((line) => line.slice(0, 5))).toEqual(
    Array(3).fill('ERROR'),
  );
  expect(send('ABOUT')[0]).toMatch(/^name="Pairfive", version="1.2.3"/);
  expect(send('dance|INFO evaluate 1,1|INFO folder C:\\my games|yxstop|yxhashclear')).toEqual([
    'UNKNOWN dance',
  ]);
});

test('BOARD takes stones in any order, and the reply stays on the board', () => {
  const { send } = connect();
  expect(send(`BOARD|${THEIR_FOUR}|DONE`)).toEqual(['7,3']);
  expect(send('TURN 7,3')).toEqual(['ERROR 7,3 is taken']);
  expect(send('TAKEBACK 7,3|TAKEBACK 6,3|TURN 6,3')).toEqual(['OK', 'OK', '7,3']);
  expect(send('TAKEBACK 14,14')).toEqual(['ERROR there is no stone at 14,14']);
});

test.each([
  ['TURN 15,0', /off the board/],
  ['TURN h8', /not a point/],
  ['BOARD|1,1,1|1,1,2|2,2,1|DONE', /1,1 is taken/],
  ['BOARD|1,1,3|DONE', /not a stone/],
  ['SWAP2BOARD|1,1|DONE', /0, 3 or 5/],
  ['INFO rule 8|BEGIN', /rule 8 is not supported/],
  ['INFO rule 2|BEGIN', /rule 2 is not supported/],
  ['INFO timeout_turn soon|BEGIN', /timeout_turn must be a whole number/],
  ['INFO max_memory 1000000|BEGIN', /max_memory must be at least/],
])('%s gets one error', (lines, cause) => {
  const replies = connect().send(lines);
  expect(replies).toEqual([expect.stringMatching(/^ERROR /)]);
  expect(replies[0]).toMatch(cause);
});

test('the rule decides whether six in a row is played', () => {
  const six = 'BOARD|2,7,1|3,7,1|4,7,1|6,7,1|7,7,1|0,0,2|1,0,2|2,0,2|3,0,2|14,14,2|DONE';
  expect(connect().send(six)).toEqual(['5,7']);
  expect(connect().send(`INFO rule 1|${six}`)).toEqual(['4,0']);
});

test.each([2, 4])('yxshowforbid lists the fouls under rule %i', (rule) => {
  const { send } = connect();
  expect(send(`yxboard|${DOUBLE_THREE}|done|yxshowforbid`)).toEqual(['FORBID .']);
  expect(send(`INFO rule ${rule}|yxshowforbid`)).toEqual(['FORBID 0912.']);
});

test('in Swap2 it opens with three stones, and takes the better colour', () => {
  const { send } = connect();
  expect(new Set(send('SWAP2BOARD|DONE')[0].split(' ')).size).toBe(3);
  expect(send('SWAP2BOARD|7,7|0,0|8,7|DONE')).toEqual(['SWAP']);
  expect(send('SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE')).toEqual([MOVE]);
});

test('in Swap2 it answers an even opening with two more stones, within the time for one move', () => {
  const { send, clock } = connect('START 15|INFO timeout_turn 5000');
  const [reply] = send('SWAP2BOARD|2,5|4,5|2,3|DONE');
  expect(reply).toMatch(/^\d+,\d+ \d+,\d+$/);
  expect(clock.ms).toBeLessThan(5000);
});

test.each([
  ['INFO timeout_turn 200', 150, 200],
  ['INFO timeout_turn 0', 0, 10],
  ['INFO timeout_turn 5000|INFO timeout_match 100000|INFO time_left 1600', 50, 200],
  ['INFO timeout_turn 5000|INFO time_left -20', 0, 10],
])('it keeps to %s', (info, least, most) => {
  const { send, clock } = connect(`START 15|${info}`);
  clock.ms = 0;
  expect(send('BOARD|2,4,2|4,5,1|4,2,2|DONE')).toEqual([MOVE]);
  expect(clock.ms).toBeGreaterThan(least);
  expect(clock.ms).toBeLessThan(most);
});

test('no line ends a session', () => {
  const commands = [
    'TURN',
    'TAKEBACK',
    'PLAY',
    'BEGIN',
    'BOARD',
    'yxboard',
    'SWAP2BOARD',
    'DONE',
    'START',
    'INFO rule',
    'yxshowforbid',
    '',
  ];
  const numbers = fc.array(fc.integer({ min: -1, max: 10 }), { maxLength: 3 }).map(String);
  const line = fc.tuple(fc.constantFrom(...commands), fc.oneof(numbers, numbers, fc.string()));
  const { send } = connect();
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30, size: 'max' }), (lines) => {
      send(lines.map((words) => words.join(' ')).join('|'));
      expect(send('DONE|START 9').at(-1)).toBe('OK');
    }),
  );
});
