import { parseJson } from '../../core/json.ts';
import type { Storage } from './host.ts';
import { type NoticeBoard, notice } from './notices.ts';

/** A stored format. To change one, raise `version` and keep `read` able to take the old ones. */
export interface SaveFormat<Data> {
  readonly key: string;
  readonly version: number;
  /** Gives `undefined` for damaged data. */
  read(data: unknown, version: number): Data | undefined;
}

type StorageTrouble =
  'storageBlocked' | 'storageFull' | 'storageCleared' | 'saveDamaged' | 'saveNewer';

/** One stored value. It never throws, and never overwrites what it could not read. */
export class SaveSlot<Data> {
  /** The text last read or written here, to tell when someone else has changed it. */
  private known: string | null = null;
  private writable = true;
  private trouble: StorageTrouble | null = null;

  constructor(
    private readonly format: SaveFormat<Data>,
    private readonly storage: Storage,
    private readonly notices: NoticeBoard,
  ) {}

  load(): Data | undefined {
    const text = this.stored();
    this.writable = text !== undefined;
    this.known = text ?? null;
    if (!text) return undefined;
    const { version, data: stored }: Record<string, unknown> = Object(parseJson(text));
    const isNumbered = typeof version === 'number';
    if (isNumbered && version > this.format.version) {
      this.writable = false;
      this.report('saveNewer');
      return undefined;
    }
    const data = isNumbered ? this.format.read(stored, version) : undefined;
    if (data === undefined) this.setAside(text);
    return data;
  }

  /** What another tab has saved since this slot last looked, if anything. */
  loadIfChanged(): Data | undefined {
    const text = this.stored();
    return text && text !== this.known ? this.load() : undefined;
  }

  save(data: Data): void {
    if (!this.writable) return;
    const wasCleared = Boolean(this.known) && this.stored() === null;
    const text = JSON.stringify({ version: this.format.version, data });
    try {
      this.storage.write(this.format.key, text);
    } catch {
      this.report('storageFull');
      return;
    }
    this.known = text;
    if (this.trouble === 'storageFull') this.notices.dismiss(this.trouble);
    this.trouble = null;
    if (wasCleared) this.report('storageCleared');
  }

  /** What this slot could not read, or someone else has saved since, stays. */
  removeIfUnchanged(): void {
    if (this.writable && this.known && this.stored() === this.known)
      this.storage.remove(this.format.key);
  }

  private stored(): string | null | undefined {
    try {
      return this.storage.read(this.format.key);
    } catch {
      this.report('storageBlocked');
      return undefined;
    }
  }

  private setAside(text: string): void {
    this.report('saveDamaged');
    try {
      for (let copy = 1; ; copy++) {
        const key = `${this.format.key}.damaged.${copy}`;
        const kept = this.storage.read(key);
        if (kept === null) this.storage.write(key, text);
        if (kept === null || kept === text) return;
      }
    } catch {
      this.writable = false;
      this.report('storageFull');
    }
  }

  /** A trouble is reported when it begins, and not again at every move. */
  private report(trouble: StorageTrouble): void {
    if (trouble !== this.trouble) this.notices.notify(notice('shell', trouble));
    this.trouble = trouble;
  }
}
