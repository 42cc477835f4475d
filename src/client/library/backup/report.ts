import type { BackupRefusal } from '../../../formats/backup/backup.ts';
import { MAX_BYTES, MEGABYTE } from '../../../formats/decks/limits.ts';
import type { Texts } from '../../../locales/texts.ts';
import { isListed, type ListedKind } from '../kinds.ts';
import type { BackupScreen } from '../screen.ts';
import type { Restored, Step } from './restore.ts';
import type { Saved } from './write.ts';

/** Says how a backup or a restore went. It is put into words when it is shown. */
export type Report = (texts: Texts) => NonNullable<BackupScreen['report']>;

const MAX_MB = MAX_BYTES / MEGABYTE;

export function savedReport(saved: Saved | undefined): Report {
  return ({ backup: texts }) => {
    if (!saved) return { isFailure: true, lines: [texts.tooBigToSave(MAX_MB)] };
    const { name, items, missingFiles } = saved;
    const missing = missingFiles > 0 ? [texts.missingFiles(missingFiles)] : [];
    return { isFailure: false, lines: [texts.saved(name, items), texts.keepPrivate, ...missing] };
  };
}

export function refusalReport(file: string, refusal: BackupRefusal | { code: 'unopened' }): Report {
  return ({ backup: texts }) => {
    const { causes } = texts;
    const cause =
      refusal.code === 'damaged' ? causes.damaged(refusal.part) : causes[refusal.code](MAX_MB);
    return { isFailure: true, lines: [texts.refused(file, cause)] };
  };
}

export function restoredReport(restored: Restored): Report {
  const { steps, isFull, tookSettings, token, missingFiles } = restored;
  const listed = steps.filter(({ items }) => isListed(items[0]));
  const having = (wanted: Step['outcome']): Step[] =>
    listed.filter(({ outcome }) => outcome === wanted);
  const [added, changed, same] = [having('added'), having('changed'), having('same')];
  const newerHere = having('newerHere');
  const rivals = listed.filter(({ items }) => items.length > 1).length;
  const hasProgress = steps.some(
    ({ outcome, items }) => ['added', 'changed'].includes(outcome) && !isListed(items[0]),
  );
  const hasRooms = listed.some(({ items }) => items[0].kind === 'room');
  return ({ backup: texts, library }) => {
    const lines = [
      isFull && texts.full,
      texts.restored(added.length, changed.length, same.length),
      added.length > 0 && texts.added(countsByKind(added, library)),
      changed.length > 0 && texts.changed(countsByKind(changed, library)),
      newerHere.length > 0 && texts.newerHere(countsByKind(newerHere, library)),
      rivals > 0 && texts.rivals(rivals),
      hasProgress && texts.progress,
      tookSettings && texts.settings,
      token === 'taken' && texts.seatsTaken,
      token === 'kept' && hasRooms && texts.seatsKept,
      missingFiles > 0 && texts.missingFiles(missingFiles),
    ];
    return { isFailure: isFull, lines: lines.flatMap((line) => line || []) };
  };
}

function countsByKind(steps: readonly Step[], { kinds }: Texts['library']): string {
  return (Object.keys(kinds) as ListedKind[])
    .flatMap((kind) => {
      const count = steps.filter(({ items }) => items[0].kind === kind).length;
      return count > 0 ? `${kinds[kind]} × ${count}` : [];
    })
    .join(' · ');
}
