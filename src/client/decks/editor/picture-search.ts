import { plainText } from '../../../core/typed-text.ts';
import { PICTURES, type PictureId, type PictureSet } from '../../../decks/pictures.ts';
import { LANGUAGE_CODES } from '../../../locales/languages.ts';
import type { Texts } from '../../../locales/texts.ts';
import type { App } from '../../shell/app.ts';

export interface BuiltInPicture {
  readonly set: PictureSet;
  readonly picture: PictureId;
}

const ALL = (Object.keys(PICTURES) as PictureSet[]).flatMap((set) =>
  PICTURES[set].map((picture): BuiltInPicture => ({ set, picture })),
);

/** Finds built-in pictures by their names in any language, since a deck is often in two. */
export class PictureSearch {
  typed = '';
  private readonly names: Texts['memory']['pictures'][];

  constructor({ host, language, texts }: App, redraw: () => void) {
    this.names = [texts.memory.pictures];
    const add = (file: { readonly default: unknown }): void => {
      this.names.push((file.default as Texts['memory']).pictures);
      redraw();
    };
    // If another language cannot be fetched, the user's own is still searched.
    for (const other of LANGUAGE_CODES.filter((code) => code !== language))
      host.importTexts(other, 'memory').then(add, () => undefined);
  }

  found(): BuiltInPicture[] {
    const wanted = plainText(this.typed);
    return ALL.filter(({ picture }) =>
      this.names.some((names) => plainText(names[picture]).includes(wanted)),
    );
  }
}
