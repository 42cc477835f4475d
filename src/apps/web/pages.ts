// This list grows with every page, so it is not part of the first load.
import type { PageModule } from './view.tsx';

/** Each page is drawn by the folder of its name. */
export const PAGES = import.meta.glob<PageModule>(['./*/page.tsx', '!./home/*']);
