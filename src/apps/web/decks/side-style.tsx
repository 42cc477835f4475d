import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft, SideName } from '../../../client/decks/draft.ts';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import { choice } from '../../../client/shell/form.ts';
import type { Language } from '../../../locales/languages.ts';
import { Fields } from '../ui/form.tsx';
import { voiceFor } from './media.tsx';
import { EDITOR_TEXTS } from './texts.ts';

const USUAL_BACK = '#c23b22';
const LANGUAGES =
  'ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh'.split(' ');

interface SideStyleProps {
  language: Language;
  draft: Draft;
  side: SideName;
}

/** The voice and the back that all first cards, or all second ones, have. */
export function SideStyle({ language, draft, side }: SideStyleProps): VNode {
  const texts = EDITOR_TEXTS[language];
  const style = draft.deck.styles[side];
  const voice = useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: 'language' });
    const nameOf = (tag: string): string => (LANGUAGES.includes(tag) && names.of(tag)) || tag;
    return choice('list', {
      label: texts.voice,
      values: ['', ...new Set([...LANGUAGES, style.language ?? 'en'])],
      value: style.language ?? '',
      nameOf(tag) {
        if (!tag) return texts.silent;
        return tag !== style.language || voiceFor(tag) ? nameOf(tag) : texts.noVoice(nameOf(tag));
      },
      choose: (tag) => draft.setStyle(side, { language: tag || undefined }),
    });
  }, [language, draft, style]);
  return (
    <fieldset>
      <legend>{DECK_TEXTS[language].sides[side]}</legend>
      <Fields controls={[voice]} />
      <label class="check">
        <input
          type="color"
          value={style.back ?? USUAL_BACK}
          onChange={({ currentTarget }) => draft.setStyle(side, { back: currentTarget.value })}
        />
        {texts.back}
      </label>
    </fieldset>
  );
}
