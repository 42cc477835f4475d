import { err, ok, type Result } from '../../core/result.ts';
import { type FilesReport, type GameFile, readGameFiles } from './game-files.ts';
import { changeShelf, type IndexStore } from './shelves.ts';

/** Either adds files as one source, or removes the source with that id. */
export interface FileChange<File = GameFile> {
  readonly id: string;
  readonly name: string;
  readonly files: readonly File[] | 'remove';
}

export interface Progress {
  readonly phase: 'reading' | 'indexing' | 'storing';
  readonly games: number;
  /** Of the phase, from 0 to 1. It is `null` where that is not known. */
  readonly share: number | null;
}

/** How many games were read, and how many of them were new. A refusal has changed nothing. */
export type FileOutcome = Result<
  FilesReport & { readonly read: number; readonly added: number },
  'full' | 'noRoom' | 'failed'
>;

/** It calls `onProgress` very often. */
export async function changeFiles(
  store: IndexStore,
  { id, name, files }: FileChange,
  onProgress: (progress: Progress) => void,
): Promise<FileOutcome> {
  const given = files === 'remove' ? [] : files;
  const reading = await readGameFiles(given, {}, (games, done) =>
    onProgress({ phase: 'reading', games, share: given.length > 1 ? done / given.length : null }),
  );
  if (!reading.ok) return reading;
  const { games: read, pages, ...report } = reading.value;
  if (files !== 'remove' && read === 0) return ok({ ...report, read, added: 0 });
  const change = { add: read > 0 ? [{ id, name, pages }] : [], remove: [id] };
  try {
    const added = await changeShelf(store, 'files', change, (share) =>
      onProgress({ phase: share < 1 ? 'indexing' : 'storing', games: read, share }),
    );
    return added.ok ? ok({ ...report, read, added: added.value }) : added;
  } catch (error) {
    return err((error as Error | null)?.name === 'QuotaExceededError' ? 'noRoom' : 'failed');
  }
}
