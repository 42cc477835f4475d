import type { Storage } from '../shell/host.ts';

/** The keys under which the release kept what is now in the collection. */
export const VERSION_1_KEYS = {
  memory: 'pairfive.memory',
  gomoku: 'pairfive.gomoku',
  study: 'pairfive.study',
  puzzles: 'pairfive.puzzles',
  finished: 'pairfive.gomoku.finished',
  best: 'pairfive.memory.best',
  solved: 'pairfive.puzzles.solved',
} as const;

/** This key still holds the device's token. Only its list of rooms has moved. */
export const IDENTITY_KEY = 'pairfive.online';

/** Tells whether the migration's code is needed, without loading it. */
export function hasVersion1Saves(storage: Storage): boolean {
  try {
    const hasRooms = storage.read(IDENTITY_KEY)?.includes('"rooms":[{') ?? false;
    return hasRooms || Object.values(VERSION_1_KEYS).some((key) => storage.read(key) !== null);
  } catch {
    return false;
  }
}
