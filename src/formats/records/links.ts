import { base64nopad } from '@scure/base';
import { strFromU8 } from 'fflate';
import { err, ok, type Result } from '../../core/result.ts';
import { plainText } from '../../core/typed-text.ts';
import { MAX_POS_LENGTH } from '../../games/gomoku/judge.ts';
import { formatPos, PASS, parsePoint, splitPos } from '../../games/gomoku/notation.ts';
import { filledLines } from './lines.ts';
import { type LinkedGame, OWN_LINK, parseOwnLink } from './own-link.ts';
import { MAX_GAMES, MAX_MOVES, type RecordRefusal } from './problems.ts';
import type { Draft, Drafts } from './reading.ts';
import { PLAYOK_RULE } from './scoresheet/heading.ts';
import { readScoresheets } from './scoresheet/reader.ts';

type LinkDraft = Result<Draft, RecordRefusal>;

const GOMOCALC = /gomocalc[^\s#]{0,80}#\/?([a-z\d-]*)/;
const PLAYOK = 'playok\\.com/[^\\s?]{0,40}\\?(?:[^\\s&]{0,40}&){0,4}';
const PLAYOK_MOVES = new RegExp(`${PLAYOK}g=gm(?:\\+|%2b|%20)([a-z\\d]*)`, 'i');
const PLAYOK_RECORD = new RegExp(`${PLAYOK}g=gm\\.([\\w+/%-]*)`, 'i');
const PLAYOK_ID = new RegExp(`${PLAYOK}(?:g=gm|gid=gm&pid=)(\\d{1,12})`, 'i');
const PLAYOK_SIZE = 15;

/** A link that holds a game. */
export const GAME_LINK = new RegExp(
  [GOMOCALC, OWN_LINK, PLAYOK_MOVES, PLAYOK_RECORD].map(({ source }) => source).join('|'),
  'i',
);

/** Refuses a link to a game that only PlayOK's own pages can fetch. */
export function idLinkIn(text: string): RecordRefusal | undefined {
  const found = PLAYOK_ID.exec(text)?.[1];
  return found ? { cause: 'idLink', found } : undefined;
}

/** Each line with a link gives a game. The words around the links are passed over. */
export function readLinks(text: string): Drafts {
  const drafts: Draft[] = [];
  let moves = 0;
  for (const { line, content } of filledLines(text)) {
    const idLink = idLinkIn(content);
    if (!idLink && !GAME_LINK.test(content)) continue;
    const draft = idLink ? err(idLink) : readLink(content);
    if (!draft.ok) return err({ ...draft.error, place: { line } });
    moves += 'pos' in draft.value.moves ? splitPos(draft.value.moves.pos).length : 0;
    if (moves > MAX_MOVES) return err({ cause: 'tooManyMoves' });
    if (drafts.push(draft.value) > MAX_GAMES) return err({ cause: 'tooManyGames' });
  }
  return ok(drafts);
}

function readLink(content: string): LinkDraft {
  if (content.length > MAX_POS_LENGTH) return err({ cause: 'longLine' });
  const record = PLAYOK_RECORD.exec(content)?.[1];
  if (record !== undefined) return readPlayOkRecord(record);
  const plain = plainText(content);
  const pos = PLAYOK_MOVES.exec(plain)?.[1];
  if (pos !== undefined)
    return draftOf({ moves: splitPos(pos), size: PLAYOK_SIZE }, { usualRule: PLAYOK_RULE });
  const query = OWN_LINK.exec(plain)?.[1];
  if (query === undefined) return draftOf({ moves: splitPos(GOMOCALC.exec(plain)?.[1] ?? '') });
  const game = parseOwnLink(query);
  return game.ok ? draftOf(game.value) : game;
}

function draftOf({ moves, setup, size, rule }: LinkedGame, more?: Partial<Draft>): LinkDraft {
  const found = moves.find((move) => move !== PASS && !parsePoint(move).ok);
  if (found) return err({ cause: 'badMove', found });
  return ok({
    moves: { pos: formatPos(moves), setup },
    statedSize: size ?? null,
    info: rule ? { rule } : {},
    ...more,
  });
}

/** The record is in either alphabet of Base64. */
function readPlayOkRecord(encoded: string): LinkDraft {
  try {
    const digits = decodeURIComponent(encoded).replace(/-/g, '+').replace(/_/g, '/');
    const [draft] = readScoresheets(strFromU8(base64nopad.decode(digits.replace(/=+$/, ''))));
    if (draft && !('cause' in draft)) return ok({ ...draft, usualRule: PLAYOK_RULE });
  } catch {
    // Both decoders throw on a text that is cut short.
  }
  return err({ cause: 'brokenLink' });
}
