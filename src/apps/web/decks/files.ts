import { fingerprint } from '../../../core/fingerprint.ts';
import { withFilesRenamed } from '../../../decks/sides.ts';
import { type Deck, type DeckWithFiles, fileNamesOf } from '../../../formats/decks/deck.ts';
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
      // A view would take along the whole zip that it is a part of.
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

  async unpack({ deck, files }: DeckWithFiles): Promise<Deck> {
    const names = new Map<string, string>();
    for (const [name, bytes] of files) names.set(name, await this.add(bytes));
    return withFilesRenamed(deck, (name) => names.get(name) ?? name);
  }

  async pack(deck: Deck): Promise<DeckWithFiles> {
    const files = new Map<string, Uint8Array>();
    for (const name of fileNamesOf(deck)) {
      const bytes = await this.get(name);
      if (bytes) files.set(name, bytes);
    }
    return { deck, files };
  }

  async removeAllBut(used: ReadonlySet<string | undefined>): Promise<void> {
    const open = await database();
    for (const name of await open.getAllKeys('files')) {
      const file = used.has(name) ? undefined : await open.get('files', name);
      if (file && Date.now() - file.addedAt > GRACE_MS) await open.delete('files', name);
    }
  }
}
