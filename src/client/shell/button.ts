import type { AnyIntent, Button, NavigateIntent } from './page.ts';
import type { Route } from './route.ts';

type Details = Partial<Omit<Button, 'label' | 'intent'>>;

export function button<const Intent extends AnyIntent>(
  label: string,
  intent: Intent,
  details?: Details,
): Button<Intent> {
  return { label, enabled: true, intent, ...details };
}

export function link(label: string, route: Route, details?: Details): Button<NavigateIntent> {
  return button(label, { type: 'navigate', route }, details);
}
