import type { RecordJobs } from '../../../formats/records/worker-jobs.ts';
import type { BoardModel } from '../../board/board-model.ts';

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
