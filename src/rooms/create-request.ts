import type { RoomSetup } from './registry.ts';

/** The size limits of a new room: its setup as JSON, each picture or sound, and all of them. */
export const ROOM_BYTES = { setup: 128_000, file: 1_000_000, allFiles: 8_000_000 };

/** The body of `POST rooms`, apart from its version. */
export interface CreateRoomRequest {
  readonly token: string;
  readonly name: string;
  readonly setup: RoomSetup;
  /** Whether the maker leaves every seat to others. */
  readonly onlyWatches?: boolean;
  /** The content of each file in base64, by the file's name. */
  readonly files: Readonly<Record<string, string>>;
}
