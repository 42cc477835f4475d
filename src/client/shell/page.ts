// The contract between the pages and the front ends. Everything that crosses it is plain JSON.
import type { Cancel } from './host.ts';
import type { IconName } from './icons.ts';
import type { Route } from './route.ts';

export interface Page<Screen, Intent> {
  screen(): Screen;
  send(intent: Intent): void;
  /** The listener is called whenever the screen may have changed. */
  subscribe(listener: () => void): Cancel;
  /** Entering the same route twice, without leaving in between, changes nothing. */
  enter(route: Route): void;
  /** Clocks and computer players wait while a page is not visible, which is how it starts. */
  setVisible(visible: boolean): void;
  leave(): void;
}

export interface AnyIntent {
  readonly type: string;
}

/** A link. A front end may follow it by itself, as a browser does. */
export interface NavigateIntent {
  readonly type: 'navigate';
  readonly route: Route;
}

/** The front end fills in `value`: the place of a choice, or the text typed. */
export interface AnswerIntent {
  readonly type: 'answer';
  readonly field: string;
  readonly value: string;
}

/** What a chat shows of a shared page, and what it opens. */
export interface ShareCard {
  readonly title: string;
  readonly route: Route;
}

/** The intents that every page takes. */
export type ShellIntent =
  | NavigateIntent
  | AnswerIntent
  | { readonly type: 'submit' | 'closeSheet' | 'toggleSound' | 'loadFailed' | 'reload' }
  | { readonly type: 'dismiss'; readonly code: string }
  | { readonly type: 'copy'; readonly text: string }
  /** A front end with a share menu of its own opens that, with `card` or else the screen's. */
  | { readonly type: 'share'; readonly card?: ShareCard };

export interface Button<Intent = ShellIntent> {
  readonly label: string;
  readonly enabled: boolean;
  readonly intent: Intent;
  readonly icon?: IconName;
  readonly look?: 'primary' | 'outlined' | 'link';
  /** Only for a button that switches something on and off. */
  readonly pressed?: boolean;
}

export interface NoticeModel {
  readonly code: string;
  readonly text: string;
  readonly dismiss: Button;
  readonly action: Button | null;
}

export interface SheetModel<Content> {
  readonly title: string;
  readonly close: Button;
  readonly content: Content;
}

/** What every page's screen has. */
export interface PageScreen<Intent = ShellIntent, SheetContent = unknown> {
  readonly title: string;
  /** For a browser's tab. It is empty on the home page. */
  readonly tabTitle: string;
  readonly subtitle: string;
  readonly back: Button;
  /** The buttons in the bar. */
  readonly buttons: readonly Button<Intent>[];
  /** Switches sound or vibration, on the pages that make any. */
  readonly sound: Button | null;
  readonly notices: readonly NoticeModel[];
  /** What a screen reader says of the latest move. It is `null` on a page with no game. */
  readonly announcement: string | null;
  /** The dialog that is open over the page. */
  readonly sheet: SheetModel<SheetContent> | null;
  readonly share: ShareCard;
}
