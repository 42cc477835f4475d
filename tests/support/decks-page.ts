import { strToU8 } from 'fflate';
import { vi } from 'vitest';
import { pictureIndex } from '../../scripts/pictures/names.ts';
import { loadDeckEditor } from '../../src/client/decks/editor/index.ts';
import { createDecksPage } from '../../src/client/decks/index.ts';
import { openKeptDecks } from '../../src/client/decks/kept/index.ts';
import { createMemoryPage } from '../../src/client/memory/index.ts';
import { fingerprint } from '../../src/core/fingerprint.ts';
import { mediaTypeOf } from '../../src/formats/decks/media.ts';
import { DECK_SLOT } from '../../src/formats/decks/page.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

/** A file as an intent carries it. Its content is text or bytes, and `null` cannot be read. */
export function pickedFile(name, content, type = '') {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return { name, type, size: bytes?.length ?? 0, bytes: bytes && [...bytes] };
}

/** A device that records what it is asked to crop, download and print. */
function testDevice() {
  const [stored, crops, downloads, printed] = [new Map(), [], [], []];
  const readFile = async ({ bytes }) => Uint8Array.from(bytes);
  return {
    ...{ stored, crops, downloads, printed, readFile },
    files: {
      async add(bytes) {
        stored.set(fingerprint(bytes), bytes);
        return fingerprint(bytes);
      },
      get: async (name) => stored.get(name),
    },
    async readPhoto(file) {
      const bytes = await readFile(file);
      if (!mediaTypeOf(bytes)) throw new Error('This is no picture.');
      return bytes;
    },
    loadPictureIndex: async (language) => pictureIndex(language),
    async crop(picture, crop) {
      crops.push(crop);
      return Uint8Array.of(...stored.get(picture), 0);
    },
    nameOfLanguage: (tag) => new Intl.DisplayNames('en', { type: 'language' }).of(tag),
    hasVoice: (tag) => tag === 'en',
    loadPlayer: async () => DECK_SLOT,
    download: (name, content) => downloads.push({ name, content }),
    print: async (deck) => printed.push(deck),
  };
}

/** Opens the decks page as the web does, or with `routeToDeck` as the mini program does. */
export async function openDecks({ route = {}, storage, routeToDeck } = {}) {
  const world = testApp({ storage });
  const { app } = world;
  const keptDecks = await openKeptDecks(app);
  const device = testDevice();
  const memory = { openDealer: async () => keptDecks.dealer, say: () => undefined, routeToDeck };
  const createEditor = routeToDeck ? undefined : await loadDeckEditor(app, device);
  const page = await createDecksPage(app, { keptDecks, memory, createEditor });
  const user = userOf(page, { page: 'decks', ...route });
  const until = (find) => vi.waitUntil(find, { timeout: 20_000, interval: 1 });
  return {
    ...world,
    ...user,
    ...{ keptDecks, device, memory, until },
    noticeTexts: () => user.screen().notices.map(({ text }) => text),
    choose: (label, ...files) => user.send({ ...user.button(label).intent, files }),
    async paste(text) {
      user.answer('Paste a word list, a pair on each line', text);
      world.wait(100);
      await new Promise((resolve) => setImmediate(resolve));
    },
    /** Waits until the page has started a game, and gives its user. */
    async game() {
      await until(() => world.host.navigations.some(({ route }) => route.page === 'memory'));
      return userOf(await createMemoryPage(app, memory), { page: 'memory' });
    },
  };
}
