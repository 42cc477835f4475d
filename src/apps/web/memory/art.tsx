import type { VNode } from 'preact';
import type { DeckArt, Face } from '../../../client/memory/index.ts';
import type { PictureSet } from '../../../decks/pictures.ts';
import { svgUrl } from '../ui/icon.tsx';

/** Draws a face for a card of that width over height. Whatever holds a face also names it. */
export type Art = (face: Face, aspect: number) => VNode;

export type LoadArt = (art: DeckArt) => Promise<Art>;

/** SVG source by picture id. */
type Svgs = Readonly<Record<string, string>>;

const LOAD_SVGS: Readonly<Record<PictureSet, () => Promise<{ default: Svgs }>>> = {
  fruit: () => import('virtual:pictures/fruit'),
  animals: () => import('virtual:pictures/animals'),
  flags: () => import('virtual:pictures/flags'),
};

export async function loadBuiltInArt(set: PictureSet | null): Promise<Art> {
  const svgs: Svgs = set ? (await LOAD_SVGS[set]()).default : {};
  return ({ picture, name, width }) => {
    const svg = picture && svgs[picture];
    return svg ? (
      <img src={svgUrl(svg)} alt="" draggable={false} />
    ) : (
      <b style={{ '--letters': width }}>{name}</b>
    );
  };
}
