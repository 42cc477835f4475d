import type { Dealer } from '../../../decks/dealer.ts';
import type { OwnFace } from '../../../decks/deck-part.ts';
import type { RoomFile } from '../../../rooms/room-kind.ts';
import type { App } from '../../shell/app.ts';

/** What a front end lends to the kinds of room that have cards. */
export interface CardDevice {
  /** If this rejects, the form offers only the built-in decks. */
  openDecks(app: App): Promise<RoomDecks>;
  /** Plays a card's sound, whose `sound` is a URL, or speaks its text. */
  say(face: OwnFace): void;
  /** Stops the sound when its board goes. */
  silence?(): void;
}

/** The user's decks, as a room takes them. */
export interface RoomDecks {
  readonly dealer: Dealer;
  /** Gives a picture or a sound in base64. A front end whose decks have no files leaves it out. */
  readFile?(file: RoomFile): Promise<string | undefined>;
}
