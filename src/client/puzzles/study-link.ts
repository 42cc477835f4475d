import { formatSetup } from '../../formats/records/setup-link.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import { link } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';

/** Opens a position's stones on the study board. */
export function studyLink(position: Position, { gomoku }: Texts): Button<NavigateIntent> {
  const query = { rule: position.rule, size: `${position.board.size}`, ...formatSetup(position) };
  return link(gomoku.study, { page: 'study', query }, { icon: 'analyse' });
}
