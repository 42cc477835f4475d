import FETCHERS from 'virtual:fetchers';
import WORDS from 'virtual:words';
import { App, type Cue, type Host, notice } from '../../client/shell/index.ts';
import { openItemStore } from '../../client/storage/index.ts';
import { createDatabase } from '../wx/database.ts';
import { wxHost } from '../wx/host.ts';
import { pathOf } from './address.ts';
import { explain, type Failure } from './failures.ts';
import { navigate } from './navigation.ts';

/** By language and file, as in `en/review`. */
export type WordFiles = Record<string, unknown>;

const words: WordFiles = { ...WORDS };

const FELT: readonly Cue[] = ['stone', 'match', 'refusal', 'end'];

const wechatHost: Host = {
  ...wxHost,
  openStore: () =>
    openItemStore(
      app,
      createDatabase((keys) => wx.batchGetStorageSync(keys)),
    ),
  languages: [wx.getAppBaseInfo().language, 'zh'],
  signals: 'vibration',
  signal(cue) {
    // A tablet or a computer cannot vibrate, which is no fault.
    if (FELT.includes(cue)) wx.vibrateShort({ type: 'light', fail: () => undefined });
  },
  async importTexts(language, file) {
    const path = `${language}/${file}`;
    return { default: words[path] ?? (await FETCHERS[language]?.())?.default[path] };
  },
  navigate: (route, mode) => navigate(route, mode, (failure) => explain(app, 'openPage', failure)),
  linkTo: pathOf,
  copy,
};

/** A subpackage brings the words that only it needs, before it opens its page. */
export function lendWords(files: WordFiles): void {
  Object.assign(words, files);
}

/** The clipboard is a privacy API: the publisher has to declare it, and the person to agree. */
async function copy(data: string): Promise<void> {
  await wx.setClipboardData({ data }).catch((failure: Failure) => {
    const { errMsg } = failure;
    const isUndeclared = /not declared|banned/.test(errMsg);
    const isRefused = /privacy|deny/.test(errMsg);
    void explain(
      app,
      isUndeclared ? 'copyUndeclared' : isRefused ? 'copyRefused' : 'copy',
      failure,
    );
    throw failure;
  });
}

/** One for all the pages. */
export const app: App = new App(wechatHost);

/** Every page waits for this. If the language cannot be fetched, English serves for this launch. */
export const languageReady: Promise<void> = app.loadTexts().catch(() => {
  app.language = 'en';
  app.notify(notice('shell', 'loadFailed'));
});
