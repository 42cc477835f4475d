import { ask, framePart } from './frame.ts';
import { network } from './network.ts';
import type { PageStack } from './pages.ts';
import { storage } from './storage.ts';
import type { Workers } from './workers.ts';

interface Callbacks<Outcome> {
  success?(outcome: Outcome): void;
  fail?(error: { errMsg: string }): void;
}

interface Modal extends Callbacks<{ confirm: boolean; cancel: boolean }> {
  readonly title: string;
  readonly content: string;
  readonly confirmText: string;
  readonly cancelText: string;
}

/** What has crossed from the mini program to WeChat, for tests and benchmarks to read. */
export const traffic = { vibrations: [] as string[], setDataBytes: [] as number[] };

const files = new Map<string, string>();

/** A failure that nobody asked to hear of would be lost on a phone, so here it is an error. */
function fail(options: Callbacks<never>, errMsg: string): void {
  if (!options.fail) throw new Error(errMsg);
  options.fail({ errMsg });
}

/** The calls that the mini program makes. Any other is missing, and so fails a test. */
export function createWx(pages: PageStack, workers: Workers): object {
  return {
    ...storage,
    ...network,
    env: { USER_DATA_PATH: 'wxfile://usr' },
    getFileSystemManager: () => ({
      writeFileSync: (path: string, text: string) => files.set(path, text),
    }),
    shareFileMessage: ({ filePath }: { filePath: string }) =>
      ask(filePath, files.get(filePath) ?? '', ['Cancel']),
    setClipboardData: ({ data }: { data: string }) => ask('Copied', data, ['Cancel']),
    createInnerAudioContext: () =>
      Object.assign(new Audio(), { destroy: HTMLMediaElement.prototype.pause }),
    getAppBaseInfo: () => ({ language: navigator.language.replace('-', '_') }),
    getWindowInfo: () => ({ windowWidth: innerWidth, windowHeight: innerHeight }),
    createWorker: (path: string) => workers.create(path),
    navigateTo: ({ url }: { url: string }) => setTimeout(() => pages.push(url)),
    redirectTo: ({ url }: { url: string }) => setTimeout(() => pages.redirect(url)),
    reLaunch: ({ url }: { url: string }) => setTimeout(() => pages.relaunch(url)),
    setNavigationBarTitle({ title }: { title: string }): void {
      framePart('title').textContent = title;
    },
    vibrateShort(options: Callbacks<object> & { type: string }): void {
      if (navigator.maxTouchPoints > 0) traffic.vibrations.push(options.type);
      else fail(options, 'vibrateShort:fail not supported');
    },
    showModal(options: Modal): void {
      const buttons = [options.cancelText, options.confirmText];
      if (buttons.some((label) => label.length > 4)) {
        fail(options, 'showModal:fail button text length should not be larger than 4');
        return;
      }
      void ask(options.title, options.content, buttons).then((place) =>
        options.success?.({ confirm: place === 1, cancel: place === 0 }),
      );
    },
  };
}
