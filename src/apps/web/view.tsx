import type { ComponentType, VNode } from 'preact';
import type { App, Page, PageScreen, ShellIntent } from '../../client/shell/index.ts';

export type Send<Intent = ShellIntent> = (intent: Intent) => void;

/** What a component is given: a screen or a part of one, and the way back to its page. */
export interface ViewProps<Screen, Intent = ShellIntent> {
  screen: Screen;
  send: Send<NoInfer<Intent>>;
}

/** A page with the component that draws it. */
export interface View {
  readonly page: Omit<Page<unknown, never>, 'screen' | 'send'>;
  draw(): { readonly tabTitle: string; readonly content: VNode };
}

/** What each page's `page.tsx` exports. */
export interface PageModule {
  openView(app: App): Promise<View>;
}

export function viewOf<Screen extends PageScreen<unknown>, Intent>(
  page: Page<Screen, Intent>,
  Component: ComponentType<ViewProps<Screen, Intent>>,
): View {
  const send = (intent: Intent): void => page.send(intent);
  return {
    page,
    draw() {
      const screen = page.screen();
      return { tabTitle: screen.tabTitle, content: <Component {...{ screen, send }} /> };
    },
  };
}
