import type { VNode } from 'preact';
import type { DraftScreen, StyleFields } from '../../../client/decks/editor/index.ts';
import type { DecksIntent } from '../../../client/decks/index.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import { useDrawn } from '../ui/use-drawn.ts';
import { Pair } from './pair-row.tsx';
import { type MediaProps, Picker, type Props, TextInput, typing } from './parts.tsx';

export function Editor({ screen, send, files }: MediaProps<DraftScreen>): VNode {
  const { progress, pager, credits } = screen;
  const sendAndFocus = (intent: DecksIntent): void => {
    send(intent);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('.pair:last-child textarea')?.focus(),
    );
  };
  return (
    <>
      <section class="box">
        <TextInput screen={screen.title} send={send} />
        <div class="styles">
          {screen.styles.map((style) => (
            <Style key={style.heading} screen={style} send={send} />
          ))}
        </div>
        <div class="actions">
          <Buttons buttons={screen.tools} send={send} />
        </div>
      </section>
      {progress && (
        <label class="field">
          <span>{progress.text}</span>
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      {pager && (
        <nav class="pager">
          <ButtonView isBare button={pager.earlier} send={send} />
          <span role="status">{pager.text}</span>
          <ButtonView isBare button={pager.later} send={send} />
        </nav>
      )}
      <ul>
        {screen.pairs.map((pair) => (
          <Pair key={pair.place} screen={pair} {...{ send, files }} />
        ))}
      </ul>
      <div class="actions">
        <ButtonView button={screen.addPair} send={sendAndFocus} />
        <Picker screen={screen.addPhotos} send={send} />
        <ButtonView button={screen.swapAll} send={send} />
      </div>
      {credits && <small>{credits}</small>}
    </>
  );
}

function Style({ screen, send }: Props<StyleFields>): VNode {
  // The colour is sent only once it is chosen, so that a drag is one step to undo.
  const { value, onInput } = typing(screen.back, send);
  return useDrawn(screen, () => (
    <fieldset>
      <legend>{screen.heading}</legend>
      <Fields screen={[screen.voice]} send={send} />
      <label class="check">
        <input type="color" value={value} onChange={onInput} />
        {screen.back.label}
      </label>
    </fieldset>
  ));
}
