import { MiniProgramEnv, type Root } from 'glass-easel-miniprogram-adapter';
import { createBackend } from './built-ins.ts';
import { framePart } from './frame.ts';
import { type Package, type PageLists, pagesOf } from './package.ts';
import { acrossThreads } from './set-data.ts';

interface PageInstance {
  setData(data: object, callback?: () => void): void;
  onLoad?(parameters: object): void;
  onShow?(): void;
  onReady?(): void;
  onHide?(): void;
  onResize?(): void;
  onUnload?(): void;
  onShareAppMessage?(source: object): { title: string; path: string };
}

/** The keys of app.json and of a page's JSON that matter here. */
interface Settings extends PageLists {
  readonly window: { readonly navigationBarTitleText: string };
  readonly usingComponents: Record<string, string>;
}

interface OpenPage {
  readonly path: string;
  readonly root: Root;
  readonly instance: PageInstance;
  readonly element: HTMLElement;
}

/** WeChat's navigation: a stack of pages, each with its life cycle and its own styles. */
export class PageStack {
  onMissing: (path: string) => void = () => undefined;
  private readonly open: OpenPage[] = [];
  private readonly environment = new MiniProgramEnv();
  private readonly space = this.environment.createCodeSpace('', true);
  private readonly backend = this.environment.associateBackend(createBackend());
  private readonly style = document.head.appendChild(document.createElement('style'));

  constructor(
    private readonly program: Package,
    private readonly runScript: (path: string, Page: (options: object) => void) => void,
  ) {}

  get top(): PageInstance | undefined {
    return this.open.at(-1)?.instance;
  }

  push(url: string): void {
    const [, path = '', query = ''] = /^\/?([^?]*)\??(.*)$/s.exec(url) ?? [];
    if (!pagesOf(this.json('app')).includes(path)) {
      this.onMissing(path);
      return;
    }
    this.top?.onHide?.();
    const page = this.mount(path);
    this.open.push(page);
    this.showTop();
    // A phone hands the values over with their escapes still in.
    const parameters = query.split('&').filter(Boolean);
    page.instance.onLoad?.(Object.fromEntries(parameters.map((each) => each.split('='))));
    page.instance.onShow?.();
    page.instance.onReady?.();
  }

  /** A `page-container` is closed first. From the only page, as after a share card, it leads home. */
  back(): void {
    const container = this.open.at(-1)?.element.querySelector('wx-page-container');
    if (container) {
      container.dispatchEvent(new CustomEvent('beforeleave'));
      return;
    }
    if (this.open.length === 1) {
      this.relaunch(this.json('app').pages[0]);
      return;
    }
    this.closeTop();
    this.showTop();
    this.top?.onShow?.();
  }

  redirect(url: string): void {
    this.closeTop();
    this.push(url);
  }

  relaunch(url: string): void {
    while (this.open.length > 0) this.closeTop();
    this.push(url);
  }

  private mount(path: string): OpenPage {
    if (!this.space.getCompiledTemplate(path)) this.define(path);
    const root = this.backend.createRoot('page', this.space, path);
    const placeholder = document.body.appendChild(document.createElement('div'));
    root.attach(document.body as never, placeholder as never);
    const instance: PageInstance = root.get();
    const setData = instance.setData.bind(instance);
    instance.setData = (data, callback) => setData(acrossThreads(data), callback);
    return { path, root, instance, element: document.body.lastElementChild as HTMLElement };
  }

  private define(path: string): void {
    const groupList = new Function(`return ${this.program.templates}`)();
    // Without this option, `bindtap` on a built-in element silently does nothing.
    const template = { groupList, content: groupList[path], fallbackListenerOnNativeNode: true };
    this.space.addComponentStaticConfig(path, this.json(path));
    this.space.addCompiledTemplate(path, template);
    this.space.componentEnv(path, ({ Page }) => this.runScript(`${path}.js`, Page));
  }

  private closeTop(): void {
    const page = this.open.pop();
    page?.instance.onUnload?.();
    page?.root.release();
    page?.element.remove();
  }

  private showTop(): void {
    const top = this.open.at(-1);
    if (!top) return;
    for (const page of this.open) page.element.hidden = page !== top;
    const { styles } = this.program;
    const app = this.json('app');
    this.style.textContent = `${styles['app.wxss']}\n${styles[`${top.path}.wxss`]}`;
    const window = { ...app.window, ...this.json(top.path) };
    framePart('title').textContent = window.navigationBarTitleText;
    framePart('back').style.visibility = top.path === app.pages[0] ? 'hidden' : '';
  }

  private json(name: string): Settings {
    return JSON.parse(this.program.files[`${name}.json`] ?? '{}');
  }
}
