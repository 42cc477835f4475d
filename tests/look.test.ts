import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../scripts/files.ts';
import { withLook } from '../scripts/look.ts';
import { BOARD, CARD, STONE } from '../src/client/look/index.ts';
import { ROOT } from './support/command.ts';

test('a stylesheet gets each value with its unit, and a wrong name stops the build', () => {
  expect(withLook('env(--board-marker) env(--card-flip-ms) calc(env(--stone-inset) * 100%)')).toBe(
    `${BOARD.marker} ${CARD.flipMs}ms ${STONE.inset * 100}%`,
  );
  expect(withLook('env(safe-area-inset-top)')).toBe('env(safe-area-inset-top)');
  expect(() => withLook('env(--board-colour)')).toThrow('--board-colour');
});

// Vite puts an `@import` in place without the plugin, and a browser would drop the rule in silence.
test.each(['web', 'wechat'])('dist/%s has the values, and none of their names', (build) => {
  const folder = join(ROOT, 'dist', build);
  const styles = filesIn(folder, /\.(css|wxss)$/).map((path) => readFileSync(join(folder, path)));
  expect(styles.join()).toContain(BOARD.marker);
  expect(styles.join().match(/env\(\s*--[\w-]+/g)).toBeNull();
});
