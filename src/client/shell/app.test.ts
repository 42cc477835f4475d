import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { describeNotice, notice } from './notices.ts';

test.each([
  [['zh-CN', 'en'], 'zh'],
  [['zh_TW'], 'zh'],
  [['fr', 'zh', 'en'], 'zh'],
  [['de-AT', 'zh', 'en'], 'de'],
  [['ja-JP'], 'ja'],
  [['en-GB', 'zh'], 'en'],
  [['fr'], 'en'],
])('a device that prefers %j gets %s', (languages, language) => {
  expect(testApp({ languages }).app.language).toBe(language);
});

test('settings are kept, and two tabs do not undo each other’s', async () => {
  const { app, storage } = testApp();
  const other = testApp({ storage }).app;
  await app.setLanguage('zh');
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

test('only the active language is loaded, and only the files that were asked for', async () => {
  const { app, host } = testApp({ languages: ['zh'] });
  const imports = vi.spyOn(host, 'importTexts');
  await app.loadTexts('memoryOptions');
  expect(imports.mock.calls).toEqual([
    ['zh', 'shell'],
    ['zh', 'memory-options'],
  ]);
});

test('a change of language rewords a notice, and words that were loading at the time', async () => {
  const { app } = testApp();
  await app.loadTexts();
  app.notify(notice('shell', 'storageFull'));
  await Promise.all([app.loadTexts('memory'), app.setLanguage('zh'), app.loadTexts('gomoku')]);
  expect(describeNotice(app.notices[0], app.texts)).toContain('存储空间已满');
  expect([app.texts.memory.title, app.texts.gomoku.title]).toEqual(['记忆翻牌', '五子棋']);
});

test('a language that cannot be fetched changes nothing', async () => {
  const { app, host } = testApp();
  await app.loadTexts();
  host.importTexts = () => Promise.reject(new Error('Offline'));
  await expect(app.setLanguage('zh')).rejects.toThrow('Offline');
  expect([app.language, app.settings.language, app.texts.shell.home]).toEqual(['en', null, 'Home']);
});

test('a language is kept through a reload that comes before its words', () => {
  const { app, host, storage } = testApp();
  host.importTexts = () => new Promise(() => undefined);
  void app.setLanguage('zh');
  expect(testApp({ storage }).app.language).toBe('zh');
});
