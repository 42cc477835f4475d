// What the kinds of room that have cards share.
import type { DeckArt } from '../../../client/memory/index.ts';
import type { CardDevice } from '../../../client/online/index.ts';
import { Media } from '../decks/media.tsx';
import { type Art, loadBuiltInArt } from '../memory/art.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { Send } from '../view.tsx';

const media = new Media();

export const cardDevice: CardDevice = {
  openDecks: async (app) => (await import('./own-decks.ts')).openRoomDecks(app),
  say: (face) => media.say(face),
};

/** A room's files are not loaded ahead. Each is fetched by its URL when its card is turned. */
export function useArt({ pictures, files }: DeckArt, send: Send): Art | undefined {
  const load = async (): Promise<Art> =>
    files ? media.artFrom((url) => url) : loadBuiltInArt(pictures);
  return useLoaded(pictures ?? '', load, send);
}
