import { at } from '../../core/list.ts';
import { writeRows } from '../../formats/decks/csv.ts';
import { score } from '../../games/memory/score.ts';
import type { Language } from '../../locales/languages.ts';
import type { RaceRoom } from '../../rooms/kinds/race/kind.ts';
import { namesIn } from './names.ts';
import { missedPairs } from './race-screen.ts';
import { RACE_TEXTS } from './race-texts.ts';

export const RESULT_FILES = ['results', 'missed'] as const;
export type ResultFile = (typeof RESULT_FILES)[number];

/** A race's results as CSV. One table a file, so that a spreadsheet can sort it. */
export function resultFile(
  which: ResultFile,
  room: RaceRoom,
  language: Language,
): { name: string; text: string } {
  const rows = which === 'results' ? resultRows(room, language) : missedRows(room, language);
  const text = writeRows([RACE_TEXTS[language].columns[which], ...rows]);
  return { name: `race-${room.code}-${room.round}-${which}.csv`, text };
}

function resultRows(room: RaceRoom, language: Language): string[][] {
  const names = namesIn(room, language);
  return (room.standings ?? []).map((standing, rank) => {
    const { member, found, attempts, mistakes, ms } = standing;
    const ifFinished = ms === null ? ['', ''] : [Math.floor(ms / 1000), score(standing)];
    return [rank + 1, at(names, member), found, attempts, mistakes, ...ifFinished].map(String);
  });
}

function missedRows(room: RaceRoom, language: Language): string[][] {
  return missedPairs(room, language).map(({ faces, racers }) => {
    const [a = '', b = a] = faces.map(({ name }) => name);
    return [a, b, `${racers}`];
  });
}
