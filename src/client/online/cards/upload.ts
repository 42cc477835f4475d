// What a room is sent of a user's deck: the first game's pairs, and as many more as fit.
import { fingerprint } from '../../../core/fingerprint.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import type { DeckPart, OwnFace } from '../../../decks/deck-part.ts';
import { lookOf } from '../../../decks/sides.ts';
import { builtInIdOf } from '../../../formats/decks/deck.ts';
import { deckFiles, MAX_LATER_PAIRS } from '../../../rooms/card-setup.ts';
import { ROOM_BYTES } from '../../../rooms/create-request.ts';
import type { Stock } from '../../../rooms/draw.ts';
import type { RoomFile } from '../../../rooms/room-kind.ts';
import type { Notice } from '../../shell/notices.ts';
import { troubleNotice } from '../troubles.ts';
import type { RoomDecks } from './device.ts';

/** Later pairs are added only within these, so that they never make a room slow or too large. */
const LATER = { fileBytes: 3_000_000, characters: ROOM_BYTES.setup / 3 - 1000 };

type LaterPair = NonNullable<Stock['later']>[number];

interface Upload {
  readonly deck: DeckPart;
  readonly later: LaterPair[];
  /** The content of each file in base64, by the file's name. */
  readonly files: Record<string, string>;
}

export async function uploadOf(part: DeckPart, decks: RoomDecks): Promise<Result<Upload, Notice>> {
  const first = await withFiles({ deck: part, later: [], files: {} }, decks, ROOM_BYTES.allFiles);
  if (!first.ok) return err(troubleNotice(first.error));
  let upload = first.value;
  let isFull = false;
  const places = new Map(part.faces.map((face, place) => [lookOf(face), place]));
  for (const { a, b, note } of decks.dealer.pairsAfter(part)) {
    if (upload.later.length === MAX_LATER_PAIRS) break;
    // A pair whose faces are both there is still added, or the room would take it for a wrong one.
    if (isFull && ![a, b].every((face) => places.has(lookOf(face)))) continue;
    const faces = [...upload.deck.faces];
    const placeOf = (face: OwnFace): number => places.get(lookOf(face)) ?? faces.push(face) - 1;
    const placeA = placeOf(a);
    const pair = { a: placeA, b: lookOf(a) === lookOf(b) ? placeA : placeOf(b), note };
    if ([...part.pairs, ...upload.later].some((other) => isSamePair(pair, other))) continue;
    const more = { deck: { ...part, faces }, later: [...upload.later, pair] };
    const fits = JSON.stringify(more).length <= LATER.characters;
    const next = fits
      ? await withFiles({ ...upload, ...more }, decks, LATER.fileBytes)
      : err('tooLarge');
    if (next.ok) {
      upload = next.value;
      places.set(lookOf(a), pair.a).set(lookOf(b), pair.b);
    } else isFull ||= next.error === 'tooLarge';
  }
  return ok({ ...upload, deck: { ...upload.deck, faces: upload.deck.faces.map(faceInRoom) } });
}

function isSamePair(one: LaterPair, { a, b }: LaterPair): boolean {
  return (one.a === a && one.b === b) || (one.a === b && one.b === a);
}

async function withFiles(
  upload: Upload,
  decks: RoomDecks,
  mostBytes: number,
): Promise<Result<Upload, 'badFile' | 'tooLarge'>> {
  const files = await readFiles(deckFiles(upload), decks, mostBytes, upload.files);
  return files.ok ? ok({ ...upload, files: files.value }) : files;
}

/**
 * Reads the files that are not yet `known` one at a time, so that a deck past the limit is not all
 * read. They get their names in the room.
 */
export async function readFiles(
  wanted: readonly RoomFile[],
  decks: Pick<RoomDecks, 'readFile'>,
  mostBytes: number,
  known: Upload['files'] = {},
): Promise<Result<Upload['files'], 'badFile' | 'tooLarge'>> {
  const files = { ...known };
  const bytesOf = ({ length }: string): number => (length * 3) / 4;
  for (const file of wanted.filter(({ name }) => !(nameInRoom(name) in files))) {
    const base64 = await decks.readFile?.(file).catch(() => undefined);
    if (!base64) return err('badFile');
    files[nameInRoom(file.name)] = base64;
    const bytes = Object.values(files).reduce((sum, each) => sum + bytesOf(each), 0);
    if (bytes > mostBytes || bytesOf(base64) > ROOM_BYTES.file) return err('tooLarge');
  }
  return ok(files);
}

export function faceInRoom(face: OwnFace): OwnFace {
  return face.picture ? { ...face, picture: nameInRoom(face.picture) } : face;
}

/** A built-in picture is uploaded like a photo, so that WeChat and older clients show it too. */
function nameInRoom(name: string): string {
  return builtInIdOf(name) ? fingerprint(name) : name;
}
