import type { App } from '../../shell/app.ts';
import type { LinkModel, Sheet } from '../../shell/sheet.ts';
import type { StudyAutosave, StudyServices } from '../controller.ts';
import type { FileSheet } from './file-sheets.ts';

/** What the editor and its parts need from their page. */
export interface EditorContext extends StudyServices {
  readonly app: App;
  readonly autosave: StudyAutosave;
  redraw(): void;
  /** `null` closes the sheet that is open. */
  showSheet(sheet: Sheet<FileSheet> | null): void;
  linkModel(link: string, label: string): LinkModel;
}
