import type { App } from '../../shell/app.ts';
import type { Notice } from '../../shell/notices.ts';
import type { LinkModel } from '../../shell/sheet.ts';
import type { KeptDecks } from '../kept/kept-decks.ts';
import type { Preview } from '../preview.ts';
import type { EditorDevice } from './device.ts';

/** What the editor's parts work with: the device, and what the decks page lends them. */
export interface EditorContext {
  readonly app: App;
  readonly device: EditorDevice;
  readonly keptDecks: KeptDecks;
  readonly preview: Preview;
  redraw(): void;
  /** Shows a problem in place of the last one. `null` takes the last one away. */
  report(problem: Notice | null): void;
  linkModel(link: string, label?: string, copyLabel?: string): LinkModel;
}
