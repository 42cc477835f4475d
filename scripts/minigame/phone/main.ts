// A stand-in for WeChat's Mini Game runtime. A query in the address launches it as a share card would.
import { storage } from '../../wechat/phone/storage.ts';
import { Workers } from '../../wechat/phone/workers.ts';
import { canvasOn, createImage } from './canvas.ts';
import { drawn, requestFrame } from './marks.ts';
import { run } from './sandbox.ts';
import { getMenuButtonBoundingClientRect, getWindowInfo } from './window.ts';

interface Card {
  readonly title: string;
  readonly query: string;
  readonly imageUrl?: string;
}

const EVENTS = [
  'Show',
  'Hide',
  'WindowResize',
  'ShareAppMessage',
  'TouchStart',
  'TouchMove',
  'TouchEnd',
  'TouchCancel',
] as const;
type EventName = (typeof EVENTS)[number];

const files: Record<string, string> = await (await fetch('package.json')).json();
const workers = new Workers(files, 'game.json');
const listeners: Partial<Record<EventName, (details?: object) => unknown>> = {};
const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;
const dialog = find<HTMLDialogElement>('dialog');
const screens = [find<HTMLCanvasElement>('canvas')];
const heard = { notes: 0 };
let query = parametersOf(location.search.slice(1));

/** WeChat splits a query, but leaves its escapes in. */
function parametersOf(text: string): object {
  return Object.fromEntries(
    text
      .split('&')
      .filter(Boolean)
      .map((pair) => pair.split('=')),
  );
}

/** Without a new query it repeats the old one, as WeChat may. */
function show(text?: string): void {
  if (text !== undefined) query = parametersOf(text);
  listeners.Show?.({ query });
}

function hide(): void {
  listeners.Hide?.();
}

function share(card: Card): void {
  hide();
  find('dialog h1').textContent = card.title;
  find('dialog p').textContent = card.query;
  find<HTMLImageElement>('dialog img').src = card.imageUrl ?? '';
  dialog.returnValue = '';
  dialog.onclose = () => show(dialog.returnValue ? card.query : undefined);
  dialog.showModal();
}

/** WeChat's has factory methods, and none of the constructors. */
function createWebAudioContext(): AudioContext {
  const context = new AudioContext();
  const createOscillator = (): OscillatorNode => {
    heard.notes++;
    return new OscillatorNode(context);
  };
  return Object.assign(context, { createOscillator });
}

const { batchGetStorageSync: _, ...gameStorage } = storage;
/** The calls that the game makes. Any other is missing, and so fails a test. */
const wx = {
  ...gameStorage,
  getStorage: async ({ key }: { key: string }) => ({ data: storage.getStorageSync(key) }),
  ...Object.fromEntries(
    EVENTS.map((name) => [
      `on${name}`,
      (listener: () => unknown) => Object.assign(listeners, { [name]: listener }),
    ]),
  ),
  ...{ createImage, createWebAudioContext, getWindowInfo, getMenuButtonBoundingClientRect },
  createCanvas: () => canvasOn(screens.pop() ?? document.createElement('canvas')),
  createWorker: (path: string) => workers.create(path),
  getLaunchOptionsSync: () => ({ query }),
  shareAppMessage: share,
  showShareMenu() {
    find('#forward').onclick = () => share(listeners.ShareAppMessage?.() as Card);
  },
};

function load(path: string): unknown {
  const module = { exports: {} };
  const code = files[path.replace('./', '')];
  if (code === undefined) throw new Error(`module "${path}" is not defined`);
  run(code, path, { wx, module, require: load, requestAnimationFrame: requestFrame });
  return module.exports;
}

function placeCapsule(): void {
  for (const [side, pixels] of Object.entries(getMenuButtonBoundingClientRect()))
    find('nav').style.setProperty(side, `${pixels}px`);
}

const POINTER_EVENTS = {
  pointerdown: 'TouchStart',
  pointermove: 'TouchMove',
  pointerup: 'TouchEnd',
  pointercancel: 'TouchCancel',
} as const;
for (const [type, name] of Object.entries(POINTER_EVENTS)) {
  find('canvas').addEventListener(type, (event) => {
    const { pointerId: identifier, clientX, clientY, buttons } = event as PointerEvent;
    if (name !== 'TouchMove' || buttons)
      listeners[name]?.({ changedTouches: [{ identifier, clientX, clientY }] });
  });
}
find('#leave').onclick = () => {
  hide();
  show();
};
document.addEventListener('visibilitychange', () => (document.hidden ? hide() : show()));
addEventListener('resize', () => {
  placeCapsule();
  listeners.WindowResize?.();
});
placeCapsule();
Object.assign(window, { wx, drawn, heard, workers, show, hide });
// A reload is then a relaunch from WeChat's list, not a second tap on the card.
history.replaceState(null, '', '/');

load('./game.js');
show();
