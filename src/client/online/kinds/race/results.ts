import { at } from '../../../../core/list.ts';
import { writeRows } from '../../../../formats/decks/csv.ts';
import { score } from '../../../../games/memory/score.ts';
import type { Texts } from '../../../../locales/texts.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { Faces, ListedPair } from '../../../memory/faces.ts';
import { namesIn } from '../../names.ts';

export const RESULT_FILES = ['results', 'missed'] as const;
export type ResultFile = (typeof RESULT_FILES)[number];

/** Member 0 is the teacher, so the first pupil is Player 1. */
export function racerNames(room: RaceRoom, texts: Texts): string[] {
  return namesIn(room, texts, 0);
}

/** Lists the pairs on which mistakes were made, each with the number of racers who made one. */
export function missedPairs(room: RaceRoom, faces: Faces): (ListedPair & { racers: number })[] {
  return (room.summary?.missed ?? []).flatMap(({ pair, racers }) =>
    faces.list(pair).map((listed) => ({ ...listed, racers })),
  );
}

/** Each CSV file has one table, so that a spreadsheet can sort it. */
export function resultFile(
  file: ResultFile,
  room: RaceRoom,
  faces: Faces,
  texts: Texts,
): { name: string; text: string } {
  const rows = file === 'results' ? resultRows(room, texts) : missedRows(room, faces);
  const text = writeRows([texts.race.columns[file], ...rows]);
  return { name: `race-${room.code}-${room.round}-${file}.csv`, text };
}

function resultRows(room: RaceRoom, texts: Texts): string[][] {
  const names = racerNames(room, texts);
  return (room.standings ?? []).map((standing, rank) => {
    const { member, found, attempts, mistakes, ms } = standing;
    const ifFinished = ms === null ? ['', ''] : [Math.floor(ms / 1000), score(standing)];
    return [rank + 1, at(names, member), found, attempts, mistakes, ...ifFinished].map(String);
  });
}

function missedRows(room: RaceRoom, faces: Faces): string[][] {
  return missedPairs(room, faces).map((pair) => {
    const [a = '', b = a] = pair.faces.map(({ name }) => name);
    return [a, b, `${pair.racers}`];
  });
}
