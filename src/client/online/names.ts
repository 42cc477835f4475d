import type { Texts } from '../../locales/texts.ts';
import type { Members } from '../../rooms/room.ts';

/** Gives what each member is called. No two names are alike, and nobody passes for "You". */
export function namesIn({ people }: Members, { shell }: Texts, firstNumber = 1): string[] {
  const names = people.map(({ name }, member) => name || shell.player(firstNumber + member));
  const taken = [shell.you, ...names].map((name) => name.toLowerCase());
  return names.map((name, member) =>
    taken.indexOf(name.toLowerCase()) > member ? name : `${name} (${firstNumber + member})`,
  );
}
