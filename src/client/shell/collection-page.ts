import { BasePage } from './base-page.ts';
import type { Cancel } from './host.ts';
import type { AnyIntent, PageScreen } from './page.ts';

/** A page that follows the collection only while it is in sight, because in WeChat it stays open under a game. */
export abstract class CollectionPage<
  Screen extends PageScreen<unknown>,
  Intent extends AnyIntent,
> extends BasePage<Screen, Intent> {
  private unsubscribe: Cancel | undefined;

  /** It is drawn again on coming back into sight, because that may be on another day. */
  override setVisible(visible: boolean): void {
    this.unsubscribe?.();
    if (!visible) return;
    this.unsubscribe = this.app.collection.subscribe(this.redraw);
    this.redraw();
  }

  protected override onLeave(): void {
    this.unsubscribe?.();
  }
}
