import type { Seat } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import type { Texts } from '../../locales/texts.ts';
import type { SavedGomoku } from './saved.ts';

/** The user's seat. There is none if they only watched, or if two people shared the device. */
export function ownSeat({ computer, online }: SavedGomoku): Seat | undefined {
  return computer ? 1 - computer.seat : online?.seat;
}

/** The players' names by seat. Two people at one device need names only if they can swap colours. */
export function namesOf(
  { computer, online, setup }: SavedGomoku,
  { shell, gomoku }: Pick<Texts, 'shell' | 'gomoku'>,
): readonly string[] {
  if (online) return online.names;
  if (!computer) return setup.opening ? [shell.player(1), shell.player(2)] : [];
  const name = gomoku.computerAt(at(gomoku.levels, computer.level - 1));
  return computer.seat === 0 ? [name, shell.you] : [shell.you, name];
}
