// A mini program can neither search folders nor choose an include at run time, so the build lists
// the kinds of room for it. The imports are static, which keeps their code in the subpackage.
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { ROOM_KIND_NAMES } from '../../src/rooms/registry.ts';

const FOLDER = 'src/apps/wechat/pages/online/kinds';

const forEachKind = (line: (name: string) => string): string =>
  ROOM_KIND_NAMES.map((name) => `${line(name)}\n`).join('');

const SCRIPT = `${forEachKind((name) => `import * as ${name} from './${name}/index.ts';`)}
export default { ${ROOM_KIND_NAMES.join(', ')} };`;

const STYLES = forEachKind((name) => `@import "./${name}/board.css";`);

/** The content of `pages/online/kinds.wxml`, which shows the board of the room's kind. */
export const ROOM_KINDS_TEMPLATE = forEachKind(
  (name) =>
    `<block wx:if="{{game.kind === '${name}'}}"><include src="kinds/${name}/board.wxml" /></block>`,
);

/** Provides `virtual:room-kinds` to scripts, and `virtual:room-kinds.css` to stylesheets. */
export const roomKinds: Plugin = {
  name: 'room-kinds',
  setup(build) {
    const namespace = 'room-kinds';
    build.onResolve({ filter: /^virtual:room-kinds/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      resolveDir: resolve(FOLDER),
      ...(path.endsWith('.css') ? { loader: 'css', contents: STYLES } : { contents: SCRIPT }),
    }));
  },
};
