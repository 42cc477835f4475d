import type { EditorDevice } from '../../../client/decks/editor/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { download } from '../download.ts';
import { fetchSiteFile } from '../site-files.ts';
import type { Files } from './files.ts';
import { nameOfLanguage } from './media.tsx';
import { openMicrophone } from './microphone.ts';
import { decoded, drawn, jpegOf, shrunk } from './photos.ts';
import { voiceFor } from './speaker.ts';

/** The browser's side of the editor. The files in its intents are the browser's own `File`s. */
export function editorDevice(app: App, files: Files): EditorDevice {
  return {
    files,
    readFile: async (file: File) => new Uint8Array(await file.arrayBuffer()),
    readPhoto: shrunk,
    loadPictureIndex: async (language) =>
      (await fetchSiteFile(`pictures/names/${language}.json`)).json(),
    openMicrophone,
    crop: async (picture, crop) =>
      jpegOf(drawn(await decoded((await files.urlOf(picture)) ?? ''), crop)),
    nameOfLanguage: (tag) => nameOfLanguage(tag, app),
    hasVoice: (tag) => voiceFor(tag) !== undefined,
    loadPlayer: async () => (await fetchSiteFile('player.html')).text(),
    download,
    print: async (deck) => (await import('./print.tsx')).printCards(deck, files),
  };
}
