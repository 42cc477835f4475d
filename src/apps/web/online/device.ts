import type { ComponentType } from 'preact';
import type { ClientKind, KindScreen, OnlineDevice } from '../../../client/online/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';
import { BrowserNetwork } from './network.ts';

type KindName = KindScreen['kind'];

/** Each kind of room is drawn by the folder of its name in `room/kinds`. */
interface KindModule {
  readonly kind: ClientKind;
  readonly Board: ComponentType<ViewProps<KindScreen, AnyIntent>>;
}

const MODULES = import.meta.glob<KindModule>('../room/kinds/*/view.tsx');

/** A kind's component is here from the time that its code has been loaded. */
export const BOARDS = new Map<KindName, KindModule['Board']>();

export const onlineDevice: OnlineDevice = {
  network: new BrowserNetwork(),
  kindNames: Object.keys(MODULES).map((path) => path.split('/').at(-2) as KindName),
  async loadKind(name) {
    const module = await MODULES[`../room/kinds/${name}/view.tsx`]?.();
    if (!module) throw new Error(`Nothing draws a room of the kind "${name}".`);
    BOARDS.set(name, module.Board);
    return module.kind;
  },
};
