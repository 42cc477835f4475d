import type { EditorDevice } from '../../../client/decks/editor/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { download } from '../download.ts';
import { LOAD_SVGS } from '../memory/art.tsx';
import type { Files } from './files.ts';
import { voiceFor } from './media.tsx';
import { decoded, drawn, jpegOf, shrunk } from './photos.ts';

/** The browser's side of the editor. The files in its intents are the browser's own `File`s. */
export function editorDevice(app: App, files: Files): EditorDevice {
  // The list of languages is drawn at every key, and `Intl` is slow to name them.
  const languageNames = new Map<string, string>();
  return {
    files,
    readFile: async (file: File) => new Uint8Array(await file.arrayBuffer()),
    readPhoto: shrunk,
    readBuiltInPicture: async (set, id) =>
      new TextEncoder().encode((await LOAD_SVGS[set]()).default[id]),
    crop: async (picture, crop) =>
      jpegOf(drawn(await decoded((await files.urlOf(picture)) ?? ''), crop)),
    nameOfLanguage(tag) {
      const key = `${app.language} ${tag}`;
      const name =
        languageNames.get(key) ??
        new Intl.DisplayNames(app.language, { type: 'language' }).of(tag) ??
        tag;
      languageNames.set(key, name);
      return name;
    },
    hasVoice: (tag) => voiceFor(tag) !== undefined,
    async loadPlayer() {
      const response = await fetch('player.html');
      if (!response.ok) throw new Error(`The player is missing: ${response.status}`);
      return response.text();
    },
    download,
    print: async (deck) => (await import('./print.tsx')).printCards(deck, files),
  };
}
