import { at } from '../../../../core/list.ts';
import { writeRows } from '../../../../formats/decks/csv.ts';
import { score } from '../../../../games/memory/score.ts';
import type { Texts } from '../../../../locales/texts.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { RaceSummary, Standing } from '../../../../rooms/kinds/race/results.ts';
import type { Faces, ListedPair } from '../../../memory/faces.ts';
import type { App } from '../../../shell/app.ts';
import { notice } from '../../../shell/notices.ts';
import { namesIn } from '../../names.ts';

export const RESULT_FILES = ['results', 'missed'] as const;
export type ResultFile = (typeof RESULT_FILES)[number];

export interface FileDevice {
  /** Hands a text file to the user. It throws if the file cannot be written. */
  saveFile(name: string, text: string): void;
}

/** What a race's view and its kept results have in common. */
export interface Ranking extends Pick<RaceRoom, 'code' | 'round' | 'people' | 'standings'> {
  readonly summary: Pick<RaceSummary, 'missedPairs'> | null;
}

/** Member 0 is the teacher, so the first pupil is Player 1. */
export function racerNames(room: Ranking, texts: Texts): string[] {
  return namesIn(room, texts, 0);
}

/** Tells a pupil who came late or was absent from one who did badly. */
export function resultNote({ isLate, attempts }: Standing, { race }: Texts): string {
  return [isLate && race.late, attempts === 0 && race.didNotPlay].filter(Boolean).join(' · ');
}

/** Lists the pairs on which mistakes were made, each with the number of racers who made one. */
export function missedPairs(room: Ranking, faces: Faces): (ListedPair & { racers: number })[] {
  return (room.summary?.missedPairs ?? []).flatMap(({ pair, place, racers }) =>
    faces
      .list(pair)
      .slice(place, place + 1)
      .map((listed) => ({ ...listed, racers })),
  );
}

/** Each CSV file has one table, so that a spreadsheet can sort it. */
export function saveResultFile(
  file: ResultFile,
  room: Ranking,
  faces: Faces,
  app: App,
  device: FileDevice,
): void {
  const { texts } = app;
  const rows = file === 'results' ? resultRows(room, texts) : missedRows(room, faces, texts);
  try {
    device.saveFile(`race-${room.code}-${room.round}-${file}.csv`, writeRows(rows));
    app.dismiss('fileFailed');
  } catch {
    app.notify(notice('race', 'fileFailed'));
  }
}

/** The last column is there only if someone has a note. */
function resultRows(room: Ranking, texts: Texts): string[][] {
  const names = racerNames(room, texts);
  const standings = room.standings ?? [];
  const notes = standings.map((standing) => resultNote(standing, texts));
  const note = (text: string): string[] => (notes.some(Boolean) ? [text] : []);
  const rows = standings.map((standing, rank) => {
    const { member, found, attempts, mistakes, ms } = standing;
    const ifFinished = ms === null ? ['', ''] : [Math.floor(ms / 1000), score(standing)];
    const cells = [rank + 1, at(names, member), found, attempts, mistakes, ...ifFinished];
    return [...cells.map(String), ...note(at(notes, rank))];
  });
  return [[...texts.race.columns.results, ...note(texts.race.columns.note)], ...rows];
}

function missedRows(room: Ranking, faces: Faces, texts: Texts): string[][] {
  const rows = missedPairs(room, faces).map((pair) => {
    const [a = '', b = a] = pair.faces.map(({ name }) => name);
    return [a, b, `${pair.racers}`];
  });
  return [texts.race.columns.missed, ...rows];
}
