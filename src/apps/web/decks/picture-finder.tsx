import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../../client/shell/app.ts';
import { plainText } from '../../../core/typed-text.ts';
import { PICTURES, type PictureSet } from '../../../decks/pictures.ts';
import type { Localized } from '../../../locales/languages.ts';
import { LOAD_SVGS, svgUrl } from '../memory/art.tsx';
import { Loaded } from '../ui/loading.tsx';
import { EDITOR_TEXTS } from './texts.ts';

interface Picture {
  readonly names: Localized<string>;
  readonly svg: string;
}

async function loadPictures(): Promise<Picture[]> {
  const sets = (Object.keys(PICTURES) as PictureSet[]).map(async (set) => {
    const svgs = (await LOAD_SVGS[set]()).default;
    return PICTURES[set].map(([id, en, zh]) => ({ names: { en, zh }, svg: svgs[id] ?? '' }));
  });
  return (await Promise.all(sets)).flat();
}

interface FinderProps {
  app: App;
  onPick(svg: Uint8Array, name: string): void;
}

export function PictureFinder({ app, onPick }: FinderProps): VNode {
  const texts = EDITOR_TEXTS[app.language];
  const [typed, setTyped] = useState('');
  const isWanted = ({ names }: Picture): boolean =>
    Object.values(names).some((name) => plainText(name).includes(plainText(typed)));
  const option = ({ names, svg }: Picture): VNode => (
    <button
      key={names.en}
      type="button"
      onClick={() => onPick(new TextEncoder().encode(svg), names[app.language])}
    >
      <img src={svgUrl(svg)} alt={names[app.language]} />
    </button>
  );
  return (
    <>
      <label class="field">
        <span>{texts.findPicture}</span>
        <input
          type="search"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <div class="found">
        <Loaded app={app} load={loadPictures}>
          {(all) => (all.some(isWanted) ? all.filter(isWanted).map(option) : texts.noPictures)}
        </Loaded>
      </div>
    </>
  );
}
