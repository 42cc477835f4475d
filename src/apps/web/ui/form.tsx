import './form.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { AnyIntent, Field, FormModel, ShellIntent } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';
import { Buttons } from './button.tsx';

export function FormView<Intent extends AnyIntent>({
  screen: { rows, refusal, submit, links },
  send,
}: ViewProps<FormModel<Intent>, Intent | ShellIntent>): VNode {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (submit.enabled) send(submit.intent);
  };
  return (
    <form class="options" onSubmit={onSubmit}>
      {rows.map((row) => (
        <Fields key={row[0]?.intent.field} screen={row} send={send} />
      ))}
      {refusal && (
        <p role="alert" data-error={refusal.code}>
          {refusal.text}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={!submit.enabled}>
        {submit.label}
      </button>
      {links.length > 0 && (
        <nav>
          <Buttons buttons={links} send={send} />
        </nav>
      )}
    </form>
  );
}

export function Fields({ screen, send }: ViewProps<readonly Field[]>): VNode {
  return (
    <div class="fields">
      {screen.map((field) => (
        <Question key={field.intent.field} screen={field} send={send} />
      ))}
    </div>
  );
}

function Question({ screen: field, send }: ViewProps<Field>): VNode {
  const answer = (value: string): void => send({ ...field.intent, value });
  const id = useId();
  switch (field.kind) {
    case 'chips':
      return (
        <fieldset class="field chips">
          <legend>{field.label}</legend>
          {field.choices.map(({ name, note }, place) => (
            <label key={name}>
              <input
                type="radio"
                name={id}
                checked={place === field.chosen}
                onChange={() => answer(`${place}`)}
              />
              {name} {note && <small>{note}</small>}
            </label>
          ))}
        </fieldset>
      );
    case 'list':
      return (
        <div class="field">
          <label for={id}>{field.label}</label>
          <select
            id={id}
            onChange={({ currentTarget }) => answer(`${currentTarget.selectedIndex}`)}
          >
            {field.choices.map(({ name }, place) => (
              <option key={name} selected={place === field.chosen}>
                {name}
              </option>
            ))}
          </select>
        </div>
      );
    case 'number':
    case 'text':
      return (
        <label class="field">
          <span>{field.label}</span>
          <input
            inputMode={field.kind === 'number' ? 'numeric' : 'text'}
            value={field.typed}
            onInput={({ currentTarget }) => answer(currentTarget.value)}
          />
        </label>
      );
    case 'check':
      return (
        <label class="check">
          <input type="checkbox" checked={field.on} onChange={() => answer('')} />
          {field.label}
        </label>
      );
  }
}
