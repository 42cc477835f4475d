import type { App } from '../../../client/shell/index.ts';
import { builtInIdOf } from '../../../formats/decks/deck.ts';
import { dataUrlOf } from '../../../formats/decks/page.ts';
import { fetchSiteFile } from '../site-files.ts';

export function picturePath(id: string): string {
  return `pictures/${id}.svg`;
}

/** The pictures and sounds of all decks. Each is named after its content, and so is kept once. */
export class Files {
  constructor(private readonly app: App) {}

  async add(bytes: Uint8Array): Promise<string> {
    return (await this.app.collection.store()).addFile(bytes);
  }

  /** A built-in picture comes from the site. One that cannot be fetched counts as missing. */
  async get(name: string): Promise<Uint8Array | undefined> {
    const id = builtInIdOf(name);
    if (!id) return (await this.app.collection.store()).readFile(name);
    const response = await fetchSiteFile(picturePath(id)).catch(() => undefined);
    return response && new Uint8Array(await response.arrayBuffer());
  }

  async urlOf(name: string): Promise<string | undefined> {
    const bytes = await this.get(name);
    return bytes && dataUrlOf(bytes);
  }
}
