import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { ROOT } from '../../../../tests/support/command.ts';

const BUILT = join(ROOT, 'dist/node/apps/cli/pbrain/main.js');
const LONG_THOUGHT =
  'START 15\r\nINFO timeout_turn 600000\r\nBOARD\r\n2,4,2\r\n4,5,1\r\n4,2,2\r\nDONE\r\n';

function launch() {
  const brain = spawn(process.execPath, [BUILT], { timeout: 50_000 });
  const lines = createInterface({ input: brain.stdout })[Symbol.asyncIterator]();
  return { brain, nextLine: async () => (await lines.next()).value };
}

test('piped commands are all answered, a huge line among them', () => {
  const input = `START 15\n${'x'.repeat(1_000_000)}\n\nBEGIN\n`;
  const { stdout, status } = spawnSync(process.execPath, [BUILT], { input, encoding: 'utf8' });
  expect(stdout).toMatch(/^OK\nUNKNOWN x+…\nMESSAGE .*\n7,7\n$/);
  expect(status).toBe(0);
});

test('yxstop ends the search before it, and not the next', async () => {
  const { brain, nextLine } = launch();
  brain.stdin.write(LONG_THOUGHT);
  expect(await nextLine()).toBe('OK');
  brain.stdin.end('yxstop\r\nINFO max_node 5000\r\nTURN 14,14\r\n');
  expect(await nextLine()).toMatch(/^MESSAGE/);
  expect(await nextLine()).toMatch(/^\d+,\d+$/);
  expect(await nextLine()).toMatch(/ 50\d\d nodes/);
});

test('END during a search exits without a move', async () => {
  const { brain, nextLine } = launch();
  brain.stdin.write(LONG_THOUGHT);
  expect(await nextLine()).toBe('OK');
  brain.stdin.write('END\r\n');
  expect(await once(brain, 'exit')).toEqual([0, null]);
  expect(await nextLine()).toBeUndefined();
});
