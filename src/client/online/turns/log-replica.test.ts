import { expect, test, vi } from 'vitest';
import { openedGomoku } from '../../../games/gomoku/opening.ts';
import { DEFAULT_SETUP } from '../../../games/gomoku/rules.ts';
import { LogReplica } from './log-replica.ts';

test('a new move is played once, and the earlier ones are not played again', () => {
  const apply = vi.fn(openedGomoku.apply);
  const replica = new LogReplica({ ...openedGomoku, apply }, DEFAULT_SETUP);
  for (const board of ['', 'h8', 'h8 i9', 'h8 i9 j8 k9']) {
    replica.follow(board);
    replica.canTakeBack(0);
  }
  expect(apply).toHaveBeenCalledTimes(4);
});

test('a takeback that was missed, and a resignation, are both followed', () => {
  const replica = new LogReplica(openedGomoku, DEFAULT_SETUP);
  replica.follow('h8 i9');
  expect(replica.follow('h8 a1 b2').view.moves).toEqual(['h8', 'a1', 'b2']);
  expect(replica.follow('h8').view.moves).toEqual(['h8']);
  expect(replica.follow('h8 resign:1').status).toEqual({ kind: 'over', winners: [0] });
});
