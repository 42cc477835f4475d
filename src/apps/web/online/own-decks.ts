import type { LobbyContext } from '../../../client/online/lobby.ts';
import type { App } from '../../../client/shell/app.ts';
import { dataUrlOf } from '../../../formats/decks/page.ts';
import { openOwnDecks } from '../decks/own-decks.ts';
import { decoded, drawn, jpegOf } from '../decks/photos.ts';
import { memoryPresenter } from '../memory/page.tsx';

/** A picture is fetched only once its card is turned, by a whole class at once, so it is small. */
const LONGEST_SIDE = 480;

/** The user's decks, as a room takes them. */
export async function decksForRooms(app: App): Promise<Pick<LobbyContext, 'decks' | 'fileOf'>> {
  const { dealer, files } = await openOwnDecks(memoryPresenter(app));
  const fileOf = async (name: string, isPicture: boolean): Promise<string | undefined> => {
    const url = await files.urlOf(name);
    const sent = url && isPicture ? await redrawn(url) : url;
    return sent?.slice(sent.indexOf(',') + 1);
  };
  return { decks: dealer, fileOf };
}

/** As JPEG, which also makes an SVG fit to be served. */
async function redrawn(url: string): Promise<string> {
  return dataUrlOf(await jpegOf(drawn(await decoded(url), undefined, LONGEST_SIDE)));
}
