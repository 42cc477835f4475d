import { BasePage, type PageContent } from './base-page.ts';
import type { PageScreen } from './page.ts';

/** Stands in for a page whose code or words could not be fetched. */
export class FailedPage extends BasePage<PageScreen, never> {
  protected content(): PageContent<PageScreen> {
    return { title: this.app.config.title ?? 'Pairfive', tabTitle: '' };
  }

  protected act(): void {}

  protected override onEnter(): void {
    this.reportLoadFailure();
  }

  protected override onLeave(): void {
    this.app.dismiss('loadFailed');
  }
}
