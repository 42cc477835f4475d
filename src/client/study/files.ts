import type { Result } from '../../core/result.ts';
import type { RecordRefusal } from '../../formats/records/problems.ts';
import type { Reading, ReadOptions } from '../../formats/records/reading.ts';
import type { BoardModel } from '../board/board-model.ts';

/** A file that the user has chosen. A browser's `File` is one. */
export interface RecordFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export type ReadResult = Result<Reading, RecordRefusal>;

/** What a front end does so that the study board can open and save files. */
export interface StudyFiles {
  /** Imports `formats/records/read.ts`, whose decoder is too large to load before it is needed. */
  importReader(): Promise<{ readRecords(bytes: Uint8Array, options: ReadOptions): ReadResult }>;
  saveText(name: string, text: string): void;
  savePicture(name: string, board: BoardModel): void;
}
