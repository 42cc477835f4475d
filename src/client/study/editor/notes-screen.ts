import { capitalPointsIn } from '../../../formats/records/named-points.ts';
import type { Occurrence } from '../../../formats/records/positions.ts';
import { movesTo } from '../../../formats/records/tree.ts';
import type { Texts } from '../../../locales/texts.ts';
import { button } from '../../shell/button.ts';
import type { Button } from '../../shell/page.ts';
import type { Study } from '../study.ts';

const MAX_LISTED_PATHS = 50;
const MAX_LISTED_COMMENTS = 20;
/** The whole of a longer comment is in the field, at its own path. */
const MAX_COMMENT_LENGTH = 2000;
const MAX_TURNED_POINTS = 8;

export interface GoToPathIntent {
  readonly type: 'goToPath';
  /** Among the position's occurrences. */
  readonly place: number;
}

/** What other paths say of the position on the board. */
export interface NotesModel {
  readonly commentLabel: string;
  /** It says where the points that the comment names in capitals are, if it was written for a turned board. */
  readonly commentHint: string;
  readonly otherComments: readonly {
    readonly text: string;
    readonly hint: string;
    readonly path: Button<GoToPathIntent>;
  }[];
  readonly otherPaths: {
    readonly label: string;
    readonly paths: readonly Button<GoToPathIntent>[];
  } | null;
}

export function notesModel({ notes, cursor }: Study, texts: Texts): NotesModel {
  const words = texts.studyEditor;
  const pathButton = (occurrence: Occurrence): Button<GoToPathIntent> =>
    button(movesTo(occurrence.node).join(' ') || texts.study.start, {
      type: 'goToPath',
      place: notes.occurrences.indexOf(occurrence),
    });
  const hintFor = (occurrence: Occurrence): string => {
    const comment = occurrence.node.comment.slice(0, MAX_COMMENT_LENGTH);
    const turn = (point: string): string =>
      notes.turn(point.toLowerCase(), occurrence).toUpperCase();
    const points = capitalPointsIn(comment, cursor.record.size)
      .filter((point) => turn(point) !== point)
      .slice(0, MAX_TURNED_POINTS)
      .map((point) => words.turnedPoint(point, turn(point)));
    return points.length > 0 ? words.writtenTurned(points) : '';
  };
  const { commentHolders, otherComments, otherPaths } = notes;
  const paths = otherPaths.slice(0, MAX_LISTED_PATHS).map(pathButton);
  return {
    commentLabel: words.comment,
    commentHint: commentHolders.slice(0, 1).map(hintFor).join(),
    otherComments: otherComments.slice(0, MAX_LISTED_COMMENTS).map((each) => ({
      text: notes.commentAt(each).slice(0, MAX_COMMENT_LENGTH),
      hint: hintFor(each),
      path: pathButton(each),
    })),
    otherPaths: paths.length > 0 ? { label: words.otherPaths(otherPaths.length), paths } : null,
  };
}
