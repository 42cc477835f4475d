import type { InputHTMLAttributes, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ONLINE_TEXTS } from '../../../client/online/texts.ts';
import type { Language } from '../../../locales/languages.ts';
import { MAX_NAME_LENGTH } from '../../../rooms/room.ts';

const PAUSE_MS = 1000;

interface EntryProps {
  label: string;
  button: string;
  initial?: string;
  input: InputHTMLAttributes<HTMLInputElement>;
  /** Whether a pause in the typing enters the text too. */
  isEager?: boolean;
  onEnter(text: string): void;
}

/** One line of text and its button. */
export function Entry({ label, button, initial = '', input, isEager, onEnter }: EntryProps): VNode {
  const [text, setText] = useState(initial);
  useEffect(() => {
    const timer = isEager && text !== initial ? setTimeout(onEnter, PAUSE_MS, text) : undefined;
    return () => clearTimeout(timer);
  }, [text]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onEnter(text);
  };
  return (
    <form class="with-button" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          {...input}
          autoComplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button outlined">
        {button}
      </button>
    </form>
  );
}

export function Nickname(props: {
  name: string;
  language: Language;
  isEager?: boolean;
  onName(name: string): void;
}): VNode {
  const texts = ONLINE_TEXTS[props.language];
  return (
    <Entry
      label={texts.nickname}
      button={texts.save}
      initial={props.name}
      isEager={props.isEager}
      input={{ maxLength: MAX_NAME_LENGTH, placeholder: texts.optional, dir: 'auto' }}
      onEnter={props.onName}
    />
  );
}
