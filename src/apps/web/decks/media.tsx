// Shows and plays the faces of users' decks.
import './media.css';
import type { Voice } from '../../../client/decks/kept/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { cached } from '../../../core/cached.ts';
import { hyphenate, textScale } from '../../../decks/fit.ts';
import { spokenText } from '../../../decks/forms.ts';
import { baseLanguage } from '../../../decks/language.ts';
import type { Art } from '../memory/art.tsx';
import { Icon } from '../ui/icon.tsx';
import { measureText } from './measure-text.ts';
import { playFile, speak, voiceFor, voicesListed } from './speaker.ts';

type LoadUrl = (file: string) => Promise<string | undefined>;

/** Loads the files first, so that turning a card never waits. */
export async function loadArt(names: readonly string[], load: LoadUrl): Promise<Art> {
  const urls = new Map(
    await Promise.all(names.map(async (name) => [name, await load(name)] as const)),
  );
  return artFrom((file) => urls.get(file));
}

export function artFrom(urlOf: (file: string) => string | undefined): Art {
  void voicesListed();
  return ({ own, name }, aspect) => {
    const picture = own?.picture && urlOf(own.picture);
    // A card whose file has been lost shows its name, and so can still be matched.
    const text = own?.text || (picture || (own?.sound && urlOf(own.sound)) ? '' : name);
    return (
      <span class="own" style={{ '--scale': textScale({ text, picture }, aspect, measureText) }}>
        {picture && <img src={picture} alt="" draggable={false} />}
        {text && (
          <span dir="auto" lang={own?.language}>
            {hyphenate(text, measureText)}
          </span>
        )}
        {own?.sound && <Icon name="sound" />}
      </span>
    );
  };
}

export function voiceWith(load: LoadUrl): Voice {
  return {
    canSay: ({ sound, text, language }) =>
      Boolean(sound || (text && language && voiceFor(language))),
    async say(face) {
      const url = face.sound && (await load(face.sound));
      if (url) playFile(url);
      else speak({ ...face, text: spokenText(face.text ?? '') });
    },
    nameOfLanguage,
  };
}

/** The editor draws its list of languages at every key, and `Intl` is slow to name them. */
const languageNames = new Map<string, string>();

export function nameOfLanguage(tag: string, { language }: App): string {
  const key = `${language} ${tag}`;
  const names = (): Intl.DisplayNames => new Intl.DisplayNames(language, { type: 'language' });
  // `Intl` throws on a tag that it finds malformed, and a first part is never that.
  return cached(languageNames, key, () => names().of(baseLanguage(tag)) ?? tag);
}
