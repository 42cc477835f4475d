// These are the lines that Yixin-Board (2.1, and dhbloo's 3.0) and Piskvork send, in their order.
import { describe, expect, test } from 'vitest';
import { referenceText } from '../../../../tests/support/reference.ts';
import { seededRandom } from '../../../core/random.ts';
import { LineSorter } from './line-sorter.ts';
import { Session } from './session.ts';

const MOVE = expect.stringMatching(/^\d+,\d+$/);
const SEARCH = expect.stringMatching(/^MESSAGE depth/);

/** Lines that are sent together arrive during each other's searches. The clock ticks when it is read. */
function connect(setup) {
  const sorter = new LineSorter();
  const clock = { ms: 0 };
  let replies = [];
  let waiting = [];
  const session = new Session({
    version: '1.2.3',
    say: (line) => replies.push(line),
    now: () => clock.ms++,
    random: seededRandom(1),
    shouldStop: () => waiting.some(({ kind }) => kind === 'stop'),
  });
  const send = (lines) => {
    [clock.ms, replies] = [0, []];
    waiting = lines.split('|').map((text) => ({ text, kind: sorter.kindOf(text) }));
    while (waiting.length > 0 && waiting[0].kind !== 'end') {
      const { text, kind } = waiting.shift();
      if (kind !== 'comment') session.hear(text);
    }
    return replies;
  };
  return { send, clock, greeting: send(setup) };
}

describe.each([
  ['2.1', 'start 15 15', 'yxquerydatabaseall'],
  ['3.0', 'start 15', 'yxquerydatabaseallt'],
])('Yixin-Board %s', (_, START, QUERY) => {
  const LAUNCH = `info show_detail 1|yxshowinfo|${START.toUpperCase()}|INFO max_node -1|INFO timeout_match 100000000|INFO time_left 100000000|INFO timeout_turn 2000000|INFO max_depth 225|INFO time_increment 0|INFO caution_factor 1|INFO thread_num 1|INFO hash_size 1024|INFO pondering 0|INFO vcthread 0|INFO rule 2|${START}|yxboard|done|yxshowforbid|${QUERY}|done|info usedatabase 1`;
  const THINK = `${START}|board|2,4,2|4,5,1|4,2,2|done|${QUERY}|2,4|4,5|4,2|done`;
  const { send, greeting } = connect(`${LAUNCH}|INFO max_node 300`);

  test('it launches with nothing in the log but the name', () => {
    expect(greeting).toEqual([
      'MESSAGE INFO MAX_HASH_SIZE 20',
      'MESSAGE Pairfive 1.2.3',
      'OK',
      'OK',
      'FORBID .',
    ]);
  });

  test('a move, the next move and an undo get only their own replies', () => {
    expect(send(`INFO time_left 9000|yxhashclear|${THINK}`)).toEqual(['OK', SEARCH, MOVE]);
    expect(send('yxblockreset|yxblockpathreset|yxshowforbid')).toEqual(['FORBID .']);
    expect(send(`turn 14,14|${QUERY}|2,4|done`)).toEqual([SEARCH, MOVE]);
    const stones = '9,10,1|0,0,2|9,11,1|0,2,2|10,12,1|0,4,2|11,12,1|0,6,2';
    expect(send(`${START}|yxboard|${stones}|done|yxshowforbid|${QUERY}|done|yxstop`)).toEqual([
      'OK',
      'FORBID 0912.',
    ]);
  });

  test('the time that is sent before START counts', () => {
    const { send, clock } = connect(`${LAUNCH}|INFO timeout_turn 500`);
    expect(send(`INFO time_left 1000|${THINK}`)).toContainEqual(MOVE);
    expect(clock.ms).toBeLessThan(1000 / 16);
  });

  test.each([
    ['Stop', 'yxstop', []],
    ['a new game', `${START}|board|done`, ['OK', SEARCH, '7,7']],
  ])('%s ends a search, which still gives its one move', (_, lines, replies) => {
    const { send, clock } = connect(`${LAUNCH}|INFO timeout_turn 500`);
    expect(send(`${THINK}|${lines}`)).toEqual(['OK', SEARCH, MOVE, ...replies]);
    expect(clock.ms).toBeLessThan(50);
  });

  test.each([
    ['yxnbest 3', [SEARCH, MOVE]],
    ['yxnbest', [SEARCH, MOVE]],
    ['yxsearchdefend', [expect.stringMatching('its best move'), SEARCH, MOVE]],
    ['yxbalanceone 0', [SEARCH, MOVE]],
    ['yxbalanceone 50', [expect.stringMatching('a score of 0'), SEARCH, MOVE]],
    ['yxbalancetwo 0', [SEARCH, SEARCH, expect.stringMatching(/^\d+,\d+ \d+,\d+$/)]],
  ])('%s gets the move that it waits for', (command, expected) => {
    const replies = send(`info nbestsym 0|${START}|yxboard|7,7,2|done|${command}`);
    expect(replies.filter((line) => !line.startsWith('MESSAGE ('))).toEqual(['OK', ...expected]);
  });

  const OPEN_THREE = `${START}|yxboard|2,4,1|14,0,2|2,5,1|12,0,2|2,6,1|10,0,2|done`;

  test('nbest shows each line in the labels that the board has', () => {
    const lines = send(`${OPEN_THREE}|yxnbest 2`).filter((line) => line.startsWith('MESSAGE ('));
    expect(lines.map((line) => /score 29997: (\w+)/.exec(line)[1]).sort()).toEqual(['D13', 'H13']);
  });

  test('a blocked point is not played until it is unblocked', () => {
    const moveAfter = (lines) => send(`${lines}|${OPEN_THREE}|begin`).at(-1);
    expect(moveAfter('yxblock|2,3|done')).toBe('2,7');
    expect(moveAfter('yxblock|2,7|done')).not.toMatch(/^2,[37]$/);
    expect(moveAfter('yxblockundo|2,3|done')).toBe('2,3');
    expect(moveAfter('yxblockreset|yxblock|2,3|done|yxblock|2,3|done')).toBe('2,7');
    send('yxblockreset');
  });

  test.each([
    ['yxquerydatabaseone|7,7|8,8|done', 'no database'],
    ['yxdeletedatabaseall wlinstep 30|7,7|done', 'no database'],
    ['yxedittvddatabase 2 -1 5 0|7,7|done|yxsavedatabase', 'no database'],
    ['yxsetdatabase|C:\\my games\\renju.db', 'no database'],
    ['yxlibtodb|/games/renju.lib', 'no database'],
    ['yxedittextdatabase "a"done|yxedittextdatabase "ab"done', 'no database'],
    ['yxedittextdatabase "Black should|begin|end|here"7,7|8,8|done', 'no database'],
    ['yxblockpath|7,7|8,8|done|yxforbid add 7 7 0', 'single points only'],
    ['yxhashdump|table.bin|yxshowhashusage', 'hash table'],
    ['yxsoosorvstep4 2|7,7|7,8|8,8|6,6|done', 'choose another rule'],
    ['yxresign', 'to its end'],
    ['yxnew|7,7|done', 'UNKNOWN yxnew'],
  ])('%s gets one line, and the game goes on', (lines, words) => {
    const replies = send(`${lines}|${THINK}`);
    expect(replies).toEqual([expect.stringContaining(words), 'OK', SEARCH, MOVE]);
  });

  test('in Swap2 it places three stones, or takes the better colour', () => {
    const decide = (step, stones) => send(`${START}|yxboard|${stones}|done|yxswap2step${step}`)[2];
    expect(send('INFO rule 1|yxswap2step1').slice(1)).toEqual(
      [1, 2, 3].map((n) => expect.stringMatching(`^MESSAGE SWAP2 MOVE${n} \\d+ \\d+$`)),
    );
    expect(decide(2, '7,7,2|0,0,1|8,7,2')).toBe('MESSAGE SWAP2 SWAP1 YES');
    expect(decide(3, '0,0,2|7,7,1|14,0,2|8,7,1|0,14,2')).toBe('MESSAGE SWAP2 SWAP2 NO');
  });
});

test('the reference launch of Yixin-Board gets a move', (context) => {
  const lines = referenceText(context, 'inputs/yixin-start.in').replaceAll('\n', '|');
  expect(connect(lines).greeting.slice(2)).toEqual(['OK', 'OK', SEARCH, MOVE]);
});

describe('Piskvork', () => {
  const SETTINGS = `INFO max_memory 104857600|INFO timeout_match 0|INFO timeout_turn 200|INFO game_type 0|INFO rule 4|INFO time_left 2147483647|INFO folder C:\\Program Data`;
  const BOARD = 'BOARD|2,4,2|4,5,1|4,2,2|DONE';

  test('it plays, takes moves back and restarts', () => {
    const { send, greeting } = connect(`START 20|${SETTINGS}|INFO timeout_turn 20|BEGIN`);
    expect(greeting).toEqual(['OK', SEARCH, '10,10']);
    const [, move] = send('INFO time_left 2147483647|TURN 9,9|INFO evaluate 3,3');
    expect(send(`TAKEBACK ${move}|TAKEBACK 9,9|TURN ${move}`)).toEqual(['OK', 'OK', SEARCH, MOVE]);
    expect(send('RESTART|TURN 10,10')).toEqual(['OK', SEARCH, MOVE]);
  });

  test('"move now" ends the search, and the next one has its full time', () => {
    const { send, clock } = connect(`START 20|${SETTINGS}`);
    expect(send(`${BOARD}|INFO timeout_turn 0`)).toEqual([SEARCH, MOVE]);
    expect(clock.ms).toBeLessThan(20);
    send('INFO timeout_turn 200|INFO time_left 2147483647|TURN 19,19');
    expect(clock.ms).toBeGreaterThan(150);
  });

  test('a setting within a list of stones does not spoil it', () => {
    const { send } = connect('START 20');
    expect(send('BOARD|2,4,2|INFO timeout_turn 0|DONE')).toEqual([SEARCH, MOVE]);
  });

  test('a board that is not square gets the error that makes it change to 20×20', () => {
    expect(connect('RECTSTART 30,20').greeting).toEqual([expect.stringMatching(/^ERROR .*20/)]);
  });
});

test('a new game does not inherit the time that the last one had left', () => {
  const think = 'BOARD|2,4,2|4,5,1|4,2,2|DONE';
  const { send, clock } = connect(`START 15|INFO timeout_match 3200|INFO time_left 100|${think}`);
  send(`RESTART|${think}`);
  expect(clock.ms).toBeGreaterThan(150);
});
