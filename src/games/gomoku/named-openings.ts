import { unwrap } from '../../core/result.ts';
import { formatPoint, parsePoint } from './notation.ts';
import type { Position } from './position.ts';
import { SYMMETRIES } from './symmetry.ts';

export interface NamedOpening {
  /** D for direct and I for indirect, and a number. */
  readonly code: string;
  readonly chinese: string;
  readonly japanese: string;
}

/** By the second move after `h8`, in the order of their numbers: the third move and the names. */
const OPENINGS = {
  D: [
    'h9',
    'h10 寒星 Kansei,i10 溪月 Keigetsu,j10 疏星 Sosei,i9 花月 Kagetsu,j9 残月 Zangetsu,i8 雨月 Ugetsu,j8 金星 Kinsei,h7 松月 Shogetsu,i7 丘月 Kyugetsu,j7 新月 Shingetsu,h6 瑞星 Zuisei,i6 山月 Sangetsu,j6 游星 Yusei',
  ],
  I: [
    'i9',
    'j10 长星 Chosei,j9 峡月 Kyogetsu,j8 恒星 Kosei,j7 水月 Suigetsu,j6 流星 Ryusei,i8 云月 Ungetsu,i7 浦月 Hogetsu,i6 岚月 Rangetsu,h7 银月 Gingetsu,h6 明星 Myojo,g7 斜月 Shagetsu,g6 名月 Meigetsu,f6 彗星 Suisei',
  ],
} as const;

const CENTRE = 7;

/** Which of the 26 a Renju game began with, however it is turned or reflected. */
export function namedOpening({ rule, board, moves }: Position): NamedOpening | undefined {
  const three = moves.slice(0, 3);
  if (rule !== 'renju' || board.size !== 15 || !three.every((move) => parsePoint(move).ok))
    return undefined;
  const images = SYMMETRIES.map((symmetry) =>
    three
      .map((move) => unwrap(parsePoint(move)))
      .map(({ column, row }) => symmetry({ column: column - CENTRE, row: row - CENTRE }))
      .map(({ column, row }) => formatPoint({ column: column + CENTRE, row: row + CENTRE }))
      .join(''),
  );
  for (const [letter, [second, list]] of Object.entries(OPENINGS)) {
    for (const [place, entry] of list.split(',').entries()) {
      const [third, chinese = '', japanese = ''] = entry.split(' ');
      if (images.includes(`h8${second}${third}`))
        return { code: `${letter}${place + 1}`, chinese, japanese };
    }
  }
  return undefined;
}
