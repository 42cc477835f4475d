import type { RoomDecks } from '../../../client/online/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { Files } from '../decks/files.ts';
import { openOwnDecks } from '../decks/own-decks.ts';
import { decoded, drawn, jpegUrlOf } from '../decks/photos.ts';

/** A picture is fetched only once its card is turned, by a whole class at once, so it is small. */
const LONGEST_SIDE = 480;

export async function openRoomDecks(app: App): Promise<RoomDecks> {
  const { dealer } = await openOwnDecks(app);
  const files = new Files(app);
  return {
    dealer,
    async readFile({ name, isPicture }) {
      const url = await files.urlOf(name);
      const sent = url && isPicture ? await redrawn(url) : url;
      return sent?.slice(sent.indexOf(',') + 1);
    },
  };
}

/** Redraws a picture as a JPEG, which also makes an SVG safe to serve. */
async function redrawn(url: string): Promise<string> {
  return jpegUrlOf(drawn(await decoded(url), undefined, LONGEST_SIDE));
}
