import './fields.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | undefined;
  choices: readonly Value[];
  nameOf(choice: Value): string;
  noteOf?(choice: Value): string;
}

/** A few choices, all in sight. */
export function Chips<Value>(props: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="field chips">
      <legend>{props.label}</legend>
      {props.choices.map((choice) => (
        <label key={props.nameOf(choice)}>
          <input
            type="radio"
            name={group}
            checked={choice === props.value}
            onChange={() => props.onChange(choice)}
          />
          {props.nameOf(choice)} {props.noteOf && <small>{props.noteOf(choice)}</small>}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<Value>(props: ChoiceProps<Value>): VNode {
  const id = useId();
  const choose = ({ selectedIndex }: HTMLSelectElement): void => {
    const choice = props.choices[selectedIndex];
    if (choice !== undefined) props.onChange(choice);
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} onChange={({ currentTarget }) => choose(currentTarget)}>
        {props.choices.map((choice) => (
          <option key={choice} value={String(choice)} selected={choice === props.value}>
            {props.nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Text and not `type="number"`, so that whatever is typed reaches our own check and message. */
export function NumberField({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="numeric"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
