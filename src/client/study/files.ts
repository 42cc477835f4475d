import type { RecordJobs } from '../../formats/records/jobs.ts';
import type { BoardModel } from '../board/board-model.ts';

/** A file that the user has chosen. A browser's `File` is one. */
export interface RecordFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** What a front end does so that the study board can open and save files. */
export interface StudyFiles {
  /** Runs a job in a worker. It rejects if the worker cannot be fetched, or dies. */
  runJob<Name extends keyof RecordJobs>(
    name: Name,
    ...details: Parameters<RecordJobs[Name]>
  ): Promise<ReturnType<RecordJobs[Name]>>;
  saveText(name: string, text: string): void;
  savePicture(name: string, board: BoardModel): void;
}
