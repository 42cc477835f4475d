import './options.css';
import type { VNode } from 'preact';
import { useId, useReducer, useState } from 'preact/hooks';
import type { Control, OptionsForm } from '../../../client/shell/form.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import type { Language } from '../../../locales/languages.ts';

export interface OptionsProps {
  open(): OptionsForm;
  language: Language;
  close(): void;
}

export function Options({ open, language, close }: OptionsProps): VNode {
  const [form] = useState(open);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (form.submit()) close();
    else redraw();
  };
  return (
    <form class="options" onSubmit={submit}>
      {form.rows().map((row) => (
        <Fields key={row[0]?.field.label} controls={row} onAnswer={redraw} />
      ))}
      {form.refusal && (
        <p role="alert" data-error={form.refusal.code}>
          {form.refusal.text[language]}
        </p>
      )}
      <button type="submit" class="button primary">
        {form.submitLabel ?? APP_TEXTS[language].start}
      </button>
      {form.links && (
        <nav>
          {form.links.map(({ page, label }) => (
            <a key={page} class="button link" href={`#/${page}`}>
              {label}
            </a>
          ))}
        </nav>
      )}
    </form>
  );
}

export function Fields({
  controls,
  onAnswer,
}: {
  controls: readonly Control[];
  onAnswer?(): void;
}): VNode {
  return (
    <div class="fields">
      {controls.map(({ field, answer }) => (
        <Question
          key={field.label}
          field={field}
          answer={(reply) => {
            answer(reply);
            onAnswer?.();
          }}
        />
      ))}
    </div>
  );
}

function Question({ field, answer }: Control): VNode {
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
      return (
        <label class="field">
          <span>{field.label}</span>
          <input
            inputMode="numeric"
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
