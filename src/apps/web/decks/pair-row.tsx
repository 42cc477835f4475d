import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Draft, SideName } from '../../../client/decks/draft.ts';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import { type DeckPair, isBlank } from '../../../formats/decks/deck.ts';
import { MAX_TEXT_LENGTH } from '../../../formats/decks/limits.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { SideMedia, useFileUrl } from './side-media.tsx';
import { EDITOR_TEXTS } from './texts.ts';
import type { Workshop } from './workshop.ts';

interface RowProps {
  workshop: Workshop;
  draft: Draft;
  pair: DeckPair;
  place: number;
}

export function PairRow(props: RowProps): VNode {
  const { workshop, draft, pair, place } = props;
  const texts = EDITOR_TEXTS[workshop.app.language];
  return useMemo(
    () => (
      <li class="box pair">
        <SideField {...props} side="a" />
        <SideField {...props} side="b" />
        <IconButton icon="swap" label={texts.swap(place + 1)} onClick={() => draft.swap(place)} />
        <IconButton
          icon="remove"
          label={texts.removePair(place + 1)}
          onClick={() => draft.remove(place)}
        />
      </li>
    ),
    [draft, pair, place, texts],
  );
}

function SideField({ workshop, draft, pair, place, side }: RowProps & { side: SideName }): VNode {
  const { app } = workshop;
  const texts = EDITOR_TEXTS[app.language];
  const label = texts.side(place + 1, DECK_TEXTS[app.language].sides[side]);
  const { text = '', picture, sound, name } = pair[side];
  const thumbnail = useFileUrl(workshop, picture);
  const [isOpen, setOpen] = useState(false);
  const isTwin = isBlank(pair[side]) && !isBlank(pair[side === 'a' ? 'b' : 'a']);
  return (
    <div class="side">
      <textarea
        rows={1}
        dir="auto"
        aria-label={label}
        placeholder={isTwin ? texts.same : name}
        maxLength={MAX_TEXT_LENGTH}
        value={text}
        onInput={({ currentTarget }) =>
          draft.setSide(place, side, { text: currentTarget.value || undefined })
        }
      />
      <button
        type="button"
        class="button"
        aria-label={texts.media(label)}
        onClick={() => setOpen(true)}
      >
        {thumbnail ? <img src={thumbnail} alt="" /> : !sound && <Icon name="picture" />}
        {sound && <Icon name="sound" />}
      </button>
      {isOpen && (
        <Sheet app={app} title={label} onClosed={() => setOpen(false)}>
          {(close) => (
            <SideMedia
              workshop={workshop}
              side={pair[side]}
              change={(parts) => draft.setSide(place, side, parts)}
              close={close}
            />
          )}
        </Sheet>
      )}
    </div>
  );
}
