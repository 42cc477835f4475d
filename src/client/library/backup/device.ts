import type { Result } from '../../../core/result.ts';
import type { Refusal } from '../../../formats/decks/problem.ts';
import type { Files } from '../../../formats/decks/zip.ts';

/** What a front end lends for backups. It zips and unzips away from the page, and may reject. */
export interface BackupDevice {
  zip(entries: Files): Promise<Uint8Array>;
  /** The bytes cannot be used afterwards. */
  unzip(bytes: Uint8Array): Promise<Result<Files, Refusal>>;
  download(name: string, bytes: Uint8Array): void;
}
