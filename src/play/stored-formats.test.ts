// What each version really wrote. These texts never change: every later version must open them.
import { expect, test } from 'vitest';
import { mapStorage, testApp } from '../../tests/support/host.ts';
import { GomokuPresenter } from './gomoku/presenter.ts';
import { MemoryPresenter } from './memory/presenter.ts';

const VERSION_1 = {
  'pairfive.settings':
    '{"version":1,"data":{"language":"en","theme":"dark","cues":false,"moveNumbers":true,"coordinates":false}}',
  'pairfive.gomoku':
    '{"version":1,"data":{"current":{"setup":{"rule":"renju","size":15},"log":["h8","i9","j10","--","resign:0"],"played":4},"previous":{"setup":{"rule":"standard","size":9},"log":["e5"],"played":1}}}',
  'pairfive.memory':
    '{"version":1,"data":{"current":{"options":{"preset":"memorize","layout":{"pairs":2,"rows":2,"columns":2},"deck":"words","ids":{"min":1,"max":24},"players":["person"],"effect":"slide","revealMs":500,"openingLook":false,"timed":true},"record":{"setup":{"cards":[{"face":"owl","pair":"owl","side":"a"},{"face":"fox","pair":"fox","side":"a"},{"face":"word:owl","pair":"owl","side":"b"},{"face":"word:fox","pair":"fox","side":"b"}],"seats":1},"log":["0","2","3"],"played":3},"elapsedMs":65000},"previous":null}}',
  'pairfive.memory.best': '{"version":1,"data":{"words/2/2":{"attempts":3,"ms":9000}}}',
};

test('what version 1 stored opens whole', () => {
  const { app, notices } = testApp({ storage: mapStorage(VERSION_1), languages: ['zh'] });
  expect(app.settings).toMatchObject({ theme: 'dark', cues: false, moveNumbers: true });

  const gomoku = new GomokuPresenter(app);
  expect(gomoku.round.link()).toBe('rule=renju&size=15&moves=h8i9j10--');
  gomoku.round.redo();
  expect(gomoku.round.screen().result.detail).toBe('Black resigned.');
  gomoku.backToPrevious();
  expect(gomoku.round.link()).toBe('rule=standard&size=9&moves=e5');

  const { rows, figures } = new MemoryPresenter(app).round.screen();
  expect(rows.flat().map(({ status }) => status)).toEqual(['show', 'hide', 'show', 'view']);
  expect(figures.map(({ value }) => value)).toEqual(['1', '0', '1:05', '2.7', '3']);
  expect(notices()).toEqual([]);
});
