import type {
  FileChange,
  FileOutcome,
  Progress,
} from '../../../../formats/explorer/file-change.ts';
import type { Shelves } from '../../../../formats/explorer/shelves.ts';
import type { ChosenFile } from '../../../shell/chosen-file.ts';
import type { Cancel } from '../../../shell/host.ts';

/** The explorer's two workers. The methods of `Shelves` reject if theirs cannot run. */
export interface ExplorerDevice extends Pick<Shelves, 'lookUp' | 'playedIds' | 'changePlayed'> {
  /** Ends the worker that answers lookups, which frees its memory. The next call starts another. */
  rest(): void;
  /** Once it is cancelled, the listener is not called again. */
  changeFiles(
    change: FileChange<ChosenFile>,
    listener: { onProgress(progress: Progress): void; onDone(outcome: FileOutcome): void },
  ): Cancel;
}
