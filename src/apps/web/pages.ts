// This list grows with every page, so it is not part of the first load.
import { MORE_ICONS } from '../../client/shell/more-icons/index.ts';
import { PATHS } from './ui/icon.tsx';
import type { PageModule } from './view.tsx';

Object.assign(PATHS, MORE_ICONS);

/** Each page is drawn by the folder of its name. */
export const PAGES = import.meta.glob<PageModule>(['./*/page.tsx', '!./home/*']);
