import type {
  AnswerIntent,
  AnyIntent,
  Button,
  Page as ClientPage,
  PageScreen,
  Route,
  ShellIntent,
} from '../../client/shell/index.ts';
import { BOARD } from '../../client/shell/index.ts';
import type { Parameters } from '../wx/parameters.ts';
import { SLIP_PX } from '../wx/slip.ts';
import { pathOf, routeOf } from './address.ts';
import { languageReady } from './host.ts';
import { markShown } from './navigation.ts';
import { type DataPatch, patchBetween } from './patch.ts';
import { isTap, noteTouch, type TouchEvent } from './touches.ts';

type Tap<Data extends object> = WechatMiniprogram.BaseEvent<object, Data, Data> & TouchEvent;

/** A chip names its own place, and an input or a picker reports a value. */
type Answer = Tap<{ intent: AnswerIntent; choice?: number }> & {
  readonly detail: { readonly value?: string };
};

/** What a template reads: the screen, apart from the share card, which changes with every move. */
export type PageData<Screen> = Omit<Screen, 'share'>;

export interface PageDefinition<Screen, Intent, Data> {
  /** The page's folder under `pages`. */
  readonly folder: string;
  open(route: Route): Promise<ClientPage<Screen, Intent>>;
  /** Adds to the screen what WXML cannot work out for itself. */
  data(screen: PageData<Screen>): Data;
  /** For what is drawn through `wx`, and not by the template. */
  onDraw?(screen: Screen, before: Screen | null, send: (intent: Intent) => void): void;
}

interface Drawable {
  setData(patch: DataPatch): void;
}

/** One open page. It keeps the template up to date, and sends only what has changed. */
class Binding<Screen extends PageScreen<unknown>, Intent, Data extends object> {
  page: ClientPage<Screen, Intent> | null = null;
  private isVisible = false;
  private isClosed = false;
  private screen: Screen | null = null;
  private sent: Partial<Data> = {};
  private unsubscribe: (() => void) | undefined;

  constructor(
    private readonly definition: PageDefinition<Screen, Intent, Data>,
    private readonly target: Drawable,
    readonly route: Route,
  ) {}

  async open(): Promise<void> {
    await languageReady;
    const page = await this.definition.open(this.route);
    if (this.isClosed) return;
    this.page = page;
    page.enter(this.route);
    page.setVisible(this.isVisible);
    this.unsubscribe = page.subscribe(() => this.draw(page));
    this.draw(page);
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    this.page?.setVisible(visible);
  }

  redraw(): void {
    if (this.page) this.draw(this.page);
  }

  close(): void {
    this.isClosed = true;
    this.unsubscribe?.();
    this.page?.leave();
  }

  private draw(page: ClientPage<Screen, Intent>): void {
    const before = this.screen;
    const screen = page.screen();
    const { share: _, ...shown } = screen;
    const data = this.definition.data(shown);
    const patch = patchBetween(this.sent, data);
    this.screen = screen;
    this.sent = data;
    if (Object.keys(patch).length > 0) this.target.setData(patch);
    if (screen.tabTitle && screen.title !== before?.title)
      void wx.setNavigationBarTitle({ title: screen.title });
    this.definition.onDraw?.(screen, before, (intent) => page.send(intent));
  }
}

/** Registers a page with WeChat. Every page has these handlers, and no others. */
export function definePage<
  Screen extends PageScreen<unknown>,
  Intent extends AnyIntent,
  Data extends object,
>(definition: PageDefinition<Screen, Intent, Data>): void {
  // WeChat copies a page's options as plain data, so its binding is kept beside it.
  const bindings = new WeakMap<Drawable, Binding<Screen, Intent, Data>>();
  // The templates carry the screen's own intents back, which no type can follow.
  const send = (target: Drawable, intent: object): void =>
    bindings.get(target)?.page?.send(intent as Intent);
  Page({
    onLoad(parameters: Parameters) {
      const binding = new Binding(definition, this, routeOf(definition.folder, parameters));
      bindings.set(this, binding);
      markShown(binding.route);
      void binding.open();
    },
    onShow() {
      const binding = bindings.get(this);
      if (binding) markShown(binding.route);
      binding?.setVisible(true);
    },
    onHide() {
      bindings.get(this)?.setVisible(false);
    },
    onResize() {
      bindings.get(this)?.redraw();
    },
    onUnload() {
      bindings.get(this)?.close();
    },
    onShareAppMessage({ target }) {
      const intent: ShellIntent | undefined = target?.dataset.button?.intent;
      const card =
        (intent?.type === 'share' && intent.card) || bindings.get(this)?.page?.screen().share;
      return card ? { title: card.title, path: pathOf(card.route) } : {};
    },
    touch: noteTouch,
    press(event: Tap<{ button: Button }>) {
      const { enabled, intent } = event.currentTarget.dataset.button;
      // A text field presses its button with Enter, or on losing the focus.
      const isTyped = event.type === 'confirm' || event.type === 'blur';
      const isMeant = isTyped || isTap(event, JSON.stringify(intent), SLIP_PX.button);
      if (isMeant && enabled) send(this, intent);
    },
    closeSheet() {
      send(this, { type: 'closeSheet' });
    },
    answer(event: Answer) {
      const { currentTarget, detail, type } = event;
      const { dataset } = currentTarget;
      if (type === 'tap' && !isTap(event, 'form', SLIP_PX.button)) return;
      send(this, { ...dataset.intent, value: `${dataset.choice ?? detail.value ?? ''}` });
    },
    tapPoint(event: Tap<{ point?: string }>) {
      const { point } = event.target.dataset;
      if (isTap(event, BOARD, SLIP_PX.point) && point)
        send(this, { type: 'tapPoint', point, by: 'touch' });
    },
    tapCard(event: Tap<{ card: number }>) {
      const index = event.currentTarget.dataset.card;
      if (isTap(event, BOARD, SLIP_PX.card)) send(this, { type: 'tapCard', index });
    },
  });
}

/** A game's page outlasts WeChat's, so that the game survives a visit home even with no storage. */
export function once<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= create();
    return value;
  };
}
