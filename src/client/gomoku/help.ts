import { parseStones } from '../../formats/problems/stones.ts';
import type { Texts } from '../../locales/texts.ts';
import { forbiddenIn } from '../../puzzles/puzzle.ts';
import { diagramOf } from '../board/diagram.ts';
import type { HelpTopic } from '../shell/sheet.ts';

type Words = Texts['gomokuOptions'];
type Diagrams = Partial<Record<keyof Words['diagrams'], string>>;

/** Each topic's positions. Under Renju, the rules put the crosses on the forbidden points. */
const DIAGRAMS: Partial<Record<keyof Words['help'], Diagrams>> = {
  basics: { five: 'f15 w f6g7h8i9j10 g8h7i8h9' },
  threats: {
    four: 'f15 w g8h8i8j8 f8h9i7',
    openThree: 'f15 w g8h8i8 h9i7',
    brokenThree: 'f15 w f8g8i8 g9h7',
  },
  standard: { six: 's15 w e8f8g8h8i8j8 f9g7h9i7j7' },
  renju: {
    doubleThree: 'r15 b f8g8h9h10 g9i7f7j10',
    doubleFour: 'r15 b e8f8g8h9h10h11 d8h12g9f10i7j9',
    overline: 'r15 b e8f8g8i8j8 f9g7i9j7h10',
  },
};

export function helpTopics({ help, diagrams }: Words): HelpTopic[] {
  return keysOf(help).map((topic) => ({
    ...help[topic],
    ...(topic === 'study' && { about: topic }),
    pictures: keysOf(DIAGRAMS[topic] ?? {}).flatMap((name) => {
      const position = parseStones(DIAGRAMS[topic]?.[name] ?? '');
      const url = position && diagramOf(position, { crosses: forbiddenIn(position) });
      return url ? { name, url, caption: diagrams[name] } : [];
    }),
  }));
}

function keysOf<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}
