import { fingerprint } from '../../../core/fingerprint.ts';
import { dataUrlOf } from '../../../formats/decks/page.ts';
import { database } from './database.ts';

/** Another tab may have stored a file and not yet the deck that names it. */
const GRACE_MS = 60 * 60 * 1000;

/** The pictures and sounds of all decks. Each is named after its content, and so is kept once. */
export class Files {
  private readonly unstored = new Map<string, Uint8Array>();

  constructor(private readonly onNotSaved: () => void) {}

  async add(bytes: Uint8Array): Promise<string> {
    const name = fingerprint(bytes);
    try {
      // The bytes are copied, because storing a view would store the whole zip around it.
      await (await database()).put('files', { bytes: bytes.slice(), addedAt: Date.now() }, name);
    } catch {
      this.unstored.set(name, bytes);
      this.onNotSaved();
    }
    return name;
  }

  async get(name: string): Promise<Uint8Array | undefined> {
    const stored = database().then((open) => open.get('files', name));
    return (await stored.catch(() => undefined))?.bytes ?? this.unstored.get(name);
  }

  async urlOf(name: string): Promise<string | undefined> {
    const bytes = await this.get(name);
    return bytes && dataUrlOf(bytes);
  }

  async removeAllBut(used: ReadonlySet<string>): Promise<void> {
    const open = await database();
    for (const name of await open.getAllKeys('files')) {
      const file = used.has(name) ? undefined : await open.get('files', name);
      if (file && Date.now() - file.addedAt > GRACE_MS) await open.delete('files', name);
    }
  }
}
