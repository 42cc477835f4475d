import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';

test.each([
  [['zh-CN', 'en'], 'zh'],
  [['zh_TW'], 'zh'],
  [['de', 'zh', 'en'], 'zh'],
  [['en-GB', 'zh'], 'en'],
  [['fr'], 'en'],
])('a device that prefers %j gets %s', (languages, language) => {
  expect(testApp({ languages }).app.language).toBe(language);
});

test('settings are kept, and two tabs do not undo each other’s', () => {
  const { app, storage } = testApp();
  const other = testApp({ storage }).app;
  app.change({ language: 'zh' });
  other.change({ theme: 'dark' });
  expect(testApp({ storage }).app.settings).toMatchObject({ language: 'zh', theme: 'dark' });
});

test('muting silences every cue', () => {
  const { app, cues } = testApp();
  app.cue('stone');
  app.change({ cues: false });
  app.cue('end');
  expect(cues).toEqual(['stone']);
});
