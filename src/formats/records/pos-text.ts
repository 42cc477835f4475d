import { err, ok, type Result } from '../../core/result.ts';
import { plainText } from '../../core/typed-text.ts';
import { MAX_POS_LENGTH } from '../../games/gomoku/judge.ts';
import { formatPos, PASS, parsePoint, splitPos } from '../../games/gomoku/notation.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import { filledLines } from './lines.ts';
import { flattened, type Written, written } from './main-line.ts';
import { type LinkedGame, OWN_LINK, parseOwnLink } from './own-link.ts';
import { MAX_GAMES, MAX_NODES, type RecordRefusal } from './problems.ts';
import type { Drafts } from './reading.ts';
import { type GameRecord, treeOf } from './record.ts';

const GOMOCALC_LINK = /gomocalc[^\s#]{0,80}#\/?([a-z\d-]*)/;
const ANY_LINK = new RegExp(`${GOMOCALC_LINK.source}|${OWN_LINK.source}`, 'i');
/** As in `1. h8 i9`, and the other punctuation of a list that someone typed. */
const NUMBERS_AND_MARKS = /(^|[\s,;])\d+[.):]|[;"]/g;

/** A game on each line. Where there are links, the words around them are passed over. */
export function readPosText(text: string): Drafts {
  const hasLinks = ANY_LINK.test(text);
  const games: LinkedGame[] = [];
  let nodes = 0;
  for (const { line, content } of filledLines(text)) {
    if (hasLinks && !ANY_LINK.test(content)) continue;
    const game = parseLine(content);
    if (!game.ok) return err({ ...game.error, place: { line } });
    nodes += game.value.moves.length;
    if (nodes > MAX_NODES) return err({ cause: 'tooManyNodes' });
    if (games.push(game.value) > MAX_GAMES) return err({ cause: 'tooManyGames' });
  }
  const isMoveList = !hasLinks && games.every(({ moves }) => moves.length <= 2);
  const joined: LinkedGame[] = isMoveList
    ? [{ moves: games.flatMap(({ moves }) => moves) }]
    : games;
  return ok(
    joined.map(({ moves, size = null, rule }) => ({
      root: treeOf(moves),
      statedSize: size,
      info: rule ? { rule } : {},
    })),
  );
}

function parseLine(content: string): Result<LinkedGame, RecordRefusal> {
  if (content.length > MAX_POS_LENGTH) return err({ cause: 'longLine' });
  const plain = plainText(content);
  const query = OWN_LINK.exec(plain)?.[1];
  const pos = GOMOCALC_LINK.exec(plain)?.[1] ?? plain.replace(NUMBERS_AND_MARKS, ' ');
  const game = query === undefined ? ok({ moves: splitPos(pos) }) : parseOwnLink(query);
  if (!game.ok) return game;
  const { moves } = game.value;
  const bad = moves.findIndex((move) => move !== PASS && !parsePoint(move).ok);
  if (bad === 0) return err({ cause: 'unknownFormat', found: content });
  return bad > 0 ? err({ cause: 'badMove', found: moves[bad] }) : game;
}

export function writePos(record: GameRecord): Written {
  const { moves, losses } = flattened(record);
  const isUsualSize = record.size === DEFAULT_SETUP.size;
  return written(`${formatPos(moves)}\n`, isUsualSize ? losses : [...losses, 'size']);
}
