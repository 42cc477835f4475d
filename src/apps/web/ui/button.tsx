import type { VNode } from 'preact';
import type { AnyIntent, Button, NavigateIntent } from '../../../client/shell/index.ts';
import { hashOf } from '../address.ts';
import type { Send } from '../view.tsx';
import { Icon } from './icon.tsx';

interface ButtonProps<Intent> {
  button: Button<Intent> | null;
  send: Send<NoInfer<Intent>>;
  /** Whether an icon stands alone, with its label only as a tooltip. */
  isBare?: boolean;
  class?: string;
}

/** A button whose intent is a link is drawn as one, and the browser follows it. */
export function ButtonView<Intent extends AnyIntent>(props: ButtonProps<Intent>): VNode | null {
  const { button, send, isBare } = props;
  if (!button) return null;
  const { label, icon, look = '', enabled, pressed, intent } = button;
  const name = icon && label;
  const common = { class: `button ${look} ${props.class ?? ''}`, title: name, 'aria-label': name };
  const content = icon
    ? [<Icon key="icon" name={icon} />, !isBare && <span key="label">{label}</span>]
    : label;
  if (isLink(intent)) {
    return (
      <a {...common} href={hashOf(intent.route)}>
        {content}
      </a>
    );
  }
  // `disabled` would drop the keyboard's focus when Undo reaches the first move.
  return (
    <button
      {...common}
      type="button"
      aria-disabled={!enabled}
      aria-pressed={pressed}
      onClick={() => enabled && send(intent)}
    >
      {content}
    </button>
  );
}

/** Buttons keep their elements, and so the focus, for as long as their places do not change. */
export function Buttons<Intent extends AnyIntent>(props: {
  buttons: readonly Button<Intent>[];
  send: Send<NoInfer<Intent>>;
}): VNode[] {
  return props.buttons.map((button, place) => (
    <ButtonView key={place} button={button} send={props.send} />
  ));
}

function isLink(intent: AnyIntent): intent is NavigateIntent {
  return intent.type === 'navigate';
}
