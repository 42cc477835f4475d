import { isSame } from '../../core/json.ts';
import { asciiText, NO_FILE } from '../../formats/records/packed/pieces.ts';
import type { Collection } from '../shell/collection.ts';
import type { SavedStudy } from './saved.ts';

/** An item is written whole at every step, so it holds no more of a study than this. */
const MAX_ITEM_BYTES = 24_000;

type Content = Pick<SavedStudy, 'pieces' | 'file'>;

/** Keeps large studies in the collection's files. It holds the file that was used last. */
export class StudyStore {
  private held: { readonly name: string; readonly bytes: Uint8Array } | undefined;

  /** The mini program keeps no files, so there a study stays in its item. */
  constructor(
    private readonly collection: Collection,
    private readonly keepsFiles: boolean,
  ) {}

  /** Gives a study's file if that takes no waiting. */
  fileAtHand({ file }: Content): Uint8Array | undefined {
    if (file === undefined) return NO_FILE;
    return file === this.held?.name ? this.held.bytes : undefined;
  }

  async readFile({ file = '' }: Content): Promise<Uint8Array | undefined> {
    const bytes = await (await this.collection.store()).readFile(file);
    if (bytes) this.held = { name: file, bytes };
    return bytes;
  }

  /** Whether a study's edits have grown enough to be folded into a new file. */
  isDueForFile({ pieces }: Content): boolean {
    return this.keepsFiles && JSON.stringify(pieces).length > MAX_ITEM_BYTES;
  }

  /** Gives `undefined` if there was no room, as the study would be lost with the new file. */
  async addIfRoom(packed: Uint8Array): Promise<Content | undefined> {
    const content = await this.addFile(packed);
    return (await this.collection.store()).isWritten(content.file) ? content : undefined;
  }

  /** Gives the content of a study of these packed games. */
  add(packed: Uint8Array): Content | Promise<Content> {
    if (packed.length > MAX_ITEM_BYTES) return this.addFile(packed);
    return { pieces: [asciiText(packed)], file: undefined };
  }

  /** Gives the id of a study that has this content and no edit, so that a file is kept only once. */
  uneditedWith({ pieces, file }: Content): string | undefined {
    return this.collection.list('study').find(({ data }) => {
      const saved = data as Partial<SavedStudy> | null;
      return (
        saved?.file === file && !saved?.rule && !saved?.source && isSame(saved?.pieces, pieces)
      );
    })?.id;
  }

  private async addFile(bytes: Uint8Array): Promise<Content & { file: string }> {
    const name = await (await this.collection.store()).addFile(bytes);
    this.held = { name, bytes };
    return { pieces: [[0, bytes.length]], file: name };
  }
}
