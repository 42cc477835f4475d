import type { AnyIntent } from '../shell/page.ts';

/** A field to type in. The front end puts the text into the intent's `value`. */
export interface TextField<Intent> {
  readonly kind: 'text';
  readonly label: string;
  readonly typed: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly intent: Intent;
}

export function textField<const Intent extends AnyIntent>(
  label: string,
  typed: string,
  intent: Intent,
  details?: Pick<TextField<Intent>, 'placeholder' | 'maxLength'>,
): TextField<Intent & { readonly value: string }> {
  return { kind: 'text', label, typed, intent: { ...intent, value: '' }, ...details };
}
