import type { Texts } from '../../locales/texts.ts';
import type { Members } from '../../rooms/room.ts';

/** Gives what each member is called. No two names are alike, and nobody passes for "You". */
export function namesIn(
  { people }: Pick<Members, 'people'>,
  { shell }: Texts,
  firstNumber = 1,
): string[] {
  const names = people.map(({ name }, member) => name || shell.player(firstNumber + member));
  const keys = names.map((name) => name.toLowerCase());
  const reserved = [shell.you.toLowerCase(), ...keys.filter((_, member) => !people[member]?.name)];
  return names.map((name, member) => {
    const key = name.toLowerCase();
    const isOwn =
      !people[member]?.name || (!reserved.includes(key) && keys.indexOf(key) === member);
    return isOwn ? name : `${name} (${firstNumber + member})`;
  });
}
