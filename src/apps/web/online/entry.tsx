import type { InputHTMLAttributes, VNode } from 'preact';
import type { EntryModel } from '../../../client/online/index.ts';
import type { AnswerIntent, AnyIntent } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';

interface EntryProps extends ViewProps<EntryModel, AnswerIntent | AnyIntent> {
  input: InputHTMLAttributes<HTMLInputElement>;
}

/** One line of text and its button. */
export function Entry({ screen, send, input }: EntryProps): VNode {
  const { label, placeholder, intent, submit } = screen;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    send(submit.intent);
  };
  return (
    <form class="with-button" onSubmit={onSubmit}>
      <label class="field">
        <span>{label}</span>
        <input
          {...input}
          placeholder={placeholder}
          autoComplete="off"
          onInput={({ currentTarget }) => send({ ...intent, value: currentTarget.value })}
        />
      </label>
      <button type="submit" class="button outlined">
        {submit.label}
      </button>
    </form>
  );
}
