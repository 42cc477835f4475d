import type { FilesReading } from '../../../../formats/explorer/game-files.ts';
import type { Shelves } from '../../../../formats/explorer/shelves.ts';
import type { ChosenFile } from '../../../shell/chosen-file.ts';

/** One worker reads files, and another has the shelves. A call rejects if its worker cannot run. */
export interface ExplorerDevice extends Pick<Shelves, keyof Shelves> {
  readFiles(
    files: readonly ChosenFile[],
    onProgress: (games: number, files: number) => void,
  ): Promise<FilesReading>;
  /** Ends the workers, which frees their memory and rejects their calls. The next call starts anew. */
  rest(): void;
}
