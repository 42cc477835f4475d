import { err, ok, type Result } from '../../core/result.ts';
import {
  MAX_GAMES,
  MAX_RECORD_BYTES,
  type RecordRefusal,
  type RecordWarning,
} from '../records/problems.ts';
import { type FileOptions, readRecordsAs } from '../records/read.ts';
import type { GameRecord } from '../records/record.ts';
import { contentOf, forEachEntry, isContent, pathOf } from '../zip-entries.ts';
import { MAX_TEXT_LENGTH } from './game-index.ts';
import { type Pages, PageWriter } from './pages.ts';
import { formatGame } from './stored-game.ts';

const MAX_REPORTED = 3;
/** Of all the files together, which a small zip could otherwise make endless. */
const MAX_UNPACKED_BYTES = 2 ** 30;
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const HIDDEN = /(?:^|\/)(?:\.[^/]*|Thumbs\.db|desktop\.ini)$/;

export interface GameFile {
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export type FileProblem = { readonly file: string } & (
  | { readonly refusal: RecordRefusal }
  | { readonly warning: RecordWarning }
);

/** What is to be said about the files that were read. */
interface FilesReport {
  /** How many files gave no game. */
  skipped: number;
  /** The first few refusals and warnings. */
  readonly problems: FileProblem[];
}

export type FilesReading = Result<
  FilesReport & { readonly games: number; readonly pages: Pages },
  'full'
>;

type Bytes = Result<Uint8Array, RecordRefusal>;

/**
 * Reads records and zips of them into the explorer's pages. A file that is no record is skipped and
 * reported. `onGame` is told how many games and how many of the given files have been read.
 */
export async function readGameFiles(
  files: readonly GameFile[],
  options: FileOptions,
  onGame: (games: number, files: number) => void = () => {},
): Promise<FilesReading> {
  const games = new PageWriter();
  const report: FilesReport = { skipped: 0, problems: [] };
  let [unpacked, done] = [0, 0];
  let isFull = false;

  function note(problem: FileProblem): void {
    // A refusal goes before any warning.
    report.problems.splice('refusal' in problem ? report.skipped++ : MAX_REPORTED, 0, problem);
    report.problems.splice(MAX_REPORTED);
  }

  function take(file: string, bytes: Bytes): boolean {
    // A file that is refused part of the way through gives no games.
    const own = new PageWriter();
    unpacked += bytes.ok ? bytes.value.length : 0;
    const hold = (record: GameRecord): null | undefined => {
      own.add(formatGame(record));
      onGame(games.count + own.count, done);
      isFull = games.count + own.count > MAX_GAMES || games.length + own.length > MAX_TEXT_LENGTH;
      return isFull ? undefined : null;
    };
    const reading = bytes.ok ? readRecordsAs(bytes.value, options, hold) : bytes;
    if (reading.ok) {
      games.addAll(own);
      for (const warning of reading.value.warnings)
        if (warning.code !== 'statedSize') note({ file, warning });
    } else {
      note({ file, refusal: reading.error });
    }
    isFull ||= unpacked > MAX_UNPACKED_BYTES;
    return !isFull;
  }

  for (const file of files) {
    if (!HIDDEN.test(file.name) || files.length === 1) await unpack(file, take);
    if (isFull) return err('full');
    done++;
  }
  return ok({ games: games.count, pages: games.finish(), ...report });
}

/** Hands over the file itself or, if it is a zip, each file in it until `take` gives false. */
async function unpack(
  given: GameFile,
  take: (name: string, bytes: Bytes) => boolean,
): Promise<unknown> {
  const bytes = await bytesOf(given, 'unreadable');
  if (!bytes.ok || !ZIP_SIGNATURE.every((byte, place) => bytes.value[place] === byte))
    return take(given.name, bytes);
  return forEachEntry(bytes.value, async (entry) => {
    const name = pathOf(entry);
    if (!isContent(entry) || HIDDEN.test(name)) return true;
    const file = { name, size: entry.uncompressedSize, read: () => contentOf(entry) };
    return take(name, await bytesOf(file, entry.encrypted ? 'lockedZip' : 'damagedZip'));
  }).catch(() => take(given.name, err({ cause: 'damagedZip' })));
}

async function bytesOf(file: GameFile, cause: RecordRefusal['cause']): Promise<Bytes> {
  if (file.size > MAX_RECORD_BYTES) return err({ cause: 'tooBig' });
  return file.read().then(ok, () => err({ cause }));
}
