import type { ChosenFile } from '../shell/chosen-file.ts';
import type { IconName } from '../shell/icons.ts';
import type {
  AnswerIntent,
  Button,
  NavigateIntent,
  PageScreen,
  ShellIntent,
} from '../shell/page.ts';
import type { ListedKind } from './kinds.ts';

/** The front end fills in `file`. */
interface RestoreIntent {
  readonly type: 'restore';
  readonly file?: ChosenFile;
}

export type LibraryIntent =
  | ShellIntent
  | { readonly type: 'rename' | 'remove' | 'putBack' | 'erase'; readonly id: string }
  | { readonly type: 'showMore' | 'eraseAll' | 'backUp' }
  | RestoreIntent;

interface TextField {
  readonly kind: 'text';
  readonly label: string;
  readonly typed: string;
  readonly intent: AnswerIntent;
}

export interface LibraryRow {
  readonly id: string;
  readonly kind: ListedKind;
  readonly title: string;
  readonly details: string;
  readonly date: string;
  /** The result, or what has just become of the item. */
  readonly status: string;
  /** It is `null` in the bin, and for an item that cannot be read. */
  readonly open: Button<NavigateIntent> | null;
  readonly buttons: readonly Button<LibraryIntent>[];
  /** Only for an item that has just been moved into the bin, or out of it. */
  readonly undo: Button<LibraryIntent> | null;
}

/** A sheet that asks for a name, or whether to go ahead. */
export interface LibrarySheet {
  readonly question: string;
  readonly name: (TextField & { readonly maxLength: number }) | null;
  readonly submit: Button;
  readonly cancel: Button;
}

export interface BackupScreen {
  readonly backUp: Button<LibraryIntent>;
  readonly restore: Button<RestoreIntent> & { readonly icon: IconName };
  /** `share` goes from 0 to 1, and is `null` while it is not known. */
  readonly progress: { readonly label: string; readonly share: number | null } | null;
  readonly report: { readonly isFailure: boolean; readonly lines: readonly string[] } | null;
}

export interface LibraryScreen extends PageScreen<LibraryIntent, LibrarySheet> {
  readonly isBin: boolean;
  readonly search: TextField;
  /** Leads to the bin, or empties it. */
  readonly bin: Button<LibraryIntent>;
  readonly rows: readonly LibraryRow[];
  /** Says why there are no rows. */
  readonly empty: string;
  readonly more: Button<LibraryIntent> | null;
  /** Says that the browser may clear the library. */
  readonly warning: string;
  /** It is `null` in the bin, and on a front end without files. */
  readonly backup: BackupScreen | null;
}
