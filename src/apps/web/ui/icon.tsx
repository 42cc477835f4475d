import type { VNode } from 'preact';
import { ICONS, type IconName } from '../../../client/shell/icons.ts';

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Whether the label is also written out, where there is room. */
  captioned?: boolean;
  enabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton(props: IconButtonProps): VNode {
  const { icon, label, captioned, enabled = true, pressed, onClick } = props;
  // Not `disabled`, which would drop the keyboard's focus when Undo reaches the first move.
  return (
    <button
      type="button"
      class="button"
      title={label}
      aria-label={label}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      onClick={() => enabled && onClick()}
    >
      <Icon name={icon} />
      {captioned && <span>{label}</span>}
    </button>
  );
}
