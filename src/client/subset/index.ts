// For a front end that has only some of the pages. The others never load this.
import type { Button, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { HelpTopic } from '../shell/sheet.ts';

type PageName = Route['page'];

/**
 * The screen without the buttons and the help topics that need a page other than these.
 * Such a button that is in no list becomes `null`.
 */
export function withOnly<Screen>(pages: readonly PageName[], screen: Screen): Screen {
  const isOffered = (entry: unknown): boolean => {
    const needed = pageNeededBy(Object(entry));
    return needed === undefined || pages.includes(needed);
  };
  const filtered = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter(isOffered).map(filtered);
    if (typeof value !== 'object' || value === null) return value;
    const copy: Record<string, unknown> = {};
    for (const [key, each] of Object.entries(value))
      copy[key] = isOffered(each) ? filtered(each) : null;
    return copy;
  };
  return filtered(screen) as Screen;
}

function pageNeededBy({
  intent,
  about,
}: Partial<Button<ShellIntent | { type: 'study' }> & HelpTopic>): PageName | undefined {
  if (intent?.type === 'study') return 'study';
  if (intent?.type !== 'navigate') return about;
  const { route } = intent;
  // Mistakes come from reviews, which are made on the study board.
  return route.page === 'puzzles' && route.query?.mistakes ? 'study' : route.page;
}
