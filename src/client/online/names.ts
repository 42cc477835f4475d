import type { Language } from '../../locales/languages.ts';
import type { RoomView } from '../../rooms/registry.ts';
import type { Person } from '../../rooms/room.ts';
import { MEMORY_TEXTS } from '../memory/texts.ts';

/** What each member is called. No two are alike, and nobody passes for "You". */
export function namesIn({ people, game }: RoomView, language: Language): string[] {
  const texts = MEMORY_TEXTS[language];
  // In a race, member 0 is the teacher.
  const numberOf = (member: number): number => (game === 'race' ? member : member + 1);
  const plain = ({ name }: Person, member: number): string =>
    name || texts.player(numberOf(member));
  const all = [texts.you, ...people.map(plain)].map((name) => name.toLowerCase());
  return people.map((person, member) => {
    const name = plain(person, member);
    return all.indexOf(name.toLowerCase()) > member ? name : `${name} (${numberOf(member)})`;
  });
}
