import type { Texts } from '../../locales/texts.ts';
import type { PlayerName } from './scene.ts';

/** What the players on one device are called. The only person or computer needs no number. */
export function playerNames(players: readonly string[], { shell, memory }: Texts): PlayerName[] {
  const people = players.filter((player) => player === 'person').length;
  const isYou = people === 1;
  let computers = 0;
  return players.map((player, seat) => {
    if (player === 'person') return { name: isYou ? shell.you : shell.player(seat + 1), isYou };
    const number = players.length - people === 1 ? '' : `${++computers}`;
    return { name: memory.computer(number), isYou: false };
  });
}
