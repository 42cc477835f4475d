// WeChat's canvas draws neither SVG files nor SVG's path text, so the build converts both.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import svgpath from 'svgpath';
import { helpTopics } from '../../src/client/gomoku/help.ts';
import { GAMES, ICONS } from '../../src/client/shell/index.ts';
import { MORE_ICONS } from '../../src/client/shell/more-icons/index.ts';
import { PICTURES, type PictureSet } from '../../src/decks/pictures.ts';
import words from '../../src/locales/zh/gomoku-options.ts';
import { writeFile } from '../files.ts';
import { svgsOf } from '../pictures/svgs.ts';

/** A card's picture on a phone is about 100 CSS pixels wide, at three device pixels each. */
const PICTURE_PX = 300;

const packaged = (path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(path));

/** By the name that the game asks for. */
function svgs(): [name: string, svg: string][] {
  const tiles = GAMES.map((game) => [game, readFileSync(`src/apps/web/${game}/tile.svg`, 'utf8')]);
  const cards = (Object.keys(PICTURES) as PictureSet[]).flatMap((set) =>
    Object.entries(svgsOf(set)).map(([id, svg]) => [`${set}/${id}`, svg]),
  );
  const diagrams = helpTopics(words)
    .flatMap(({ pictures = [] }) => pictures)
    .map(({ name, url }) => [`help/${name}`, decodeURIComponent(url.replace(/^.*?,/, ''))]);
  return [...tiles, ...cards, ...diagrams] as [string, string][];
}

export async function writePictures(folder: string): Promise<void> {
  await initWasm(packaged('@resvg/resvg-wasm/index_bg.wasm'));
  const fontBuffers = [packaged('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')];
  for (const [name, svg] of svgs()) {
    const drawing = new Resvg(svg, {
      fitTo: { mode: 'width', value: PICTURE_PX },
      font: { fontBuffers },
    });
    writeFile(join(folder, `${name}.png`), drawing.render().asPng());
  }
}

/** Each icon with only the commands that a canvas has calls for. */
export function iconPaths(): Record<string, unknown[]> {
  return Object.fromEntries(
    Object.entries({ ...ICONS, ...MORE_ICONS }).map(([name, text]) => {
      const commands: unknown[] = [];
      svgpath(text)
        .abs()
        .unarc()
        .unshort()
        .round(3)
        .iterate((command, _, x, y) => {
          if (command[0] === 'H') commands.push(['L', command[1], y]);
          else commands.push(command[0] === 'V' ? ['L', x, command[1]] : command);
        });
      return [name, commands];
    }),
  );
}
