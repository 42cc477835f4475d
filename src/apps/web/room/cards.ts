// What the kinds of room that have cards share.
import type { DeckArt } from '../../../client/memory/index.ts';
import type { CardDevice } from '../../../client/online/index.ts';
import { artFrom, voiceWith } from '../decks/media.tsx';
import { type Art, loadBuiltInArt } from '../memory/art.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { Send } from '../view.tsx';

/** A room's faces have URLs in place of the names of files. */
export const roomVoice = voiceWith(async (url) => url);

export const cardDevice: CardDevice = {
  openDecks: async (app) => (await import('./own-decks.ts')).openRoomDecks(app),
  say: roomVoice.say,
};

/** A room's files are not loaded ahead. Each is fetched by its URL when its card is turned. */
export function useArt({ pictures, files }: DeckArt, send: Send): Art | undefined {
  const load = async (): Promise<Art> => (files ? artFrom((url) => url) : loadBuiltInArt(pictures));
  return useLoaded(pictures ?? '', load, send);
}
