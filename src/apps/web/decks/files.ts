import type { App } from '../../../client/shell/index.ts';
import { dataUrlOf } from '../../../formats/decks/page.ts';

/** The pictures and sounds of all decks. Each is named after its content, and so is kept once. */
export class Files {
  constructor(private readonly app: App) {}

  async add(bytes: Uint8Array): Promise<string> {
    return (await this.app.collection.store()).addFile(bytes);
  }

  async get(name: string): Promise<Uint8Array | undefined> {
    return (await this.app.collection.store()).readFile(name);
  }

  async urlOf(name: string): Promise<string | undefined> {
    const bytes = await this.get(name);
    return bytes && dataUrlOf(bytes);
  }
}
