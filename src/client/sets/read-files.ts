import { err, type Result } from '../../core/result.ts';
import {
  MAX_FILE_BYTES,
  MAX_PROBLEMS,
  type Problem,
  type ProblemSet,
  tidyTitle,
} from '../../formats/problems/problem.ts';
import type { SetReading, SetRefusal } from '../../formats/problems/read.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeRecordRefusal, describeRecordWarning } from '../../phrases/records.ts';
import { parsePuzzle } from '../../puzzles/puzzle.ts';
import type { ChosenFile } from '../shell/chosen-file.ts';

export interface FilesRead extends ProblemSet {
  /** A sentence for each file that was refused, and for each warning. */
  readonly remarks: readonly string[];
}

/** Rejects if the readers cannot be fetched. `rule` is for a record that states none. */
export async function readFiles(
  files: readonly ChosenFile[],
  rule: Rule,
  texts: Texts,
): Promise<FilesRead> {
  const [titles, remarks, problems]: [string[], string[], Problem[]] = [[], [], []];
  for (const file of files) {
    const reading = await readFile(file, rule);
    if (reading.ok) {
      const stem = tidyTitle(file.name.replace(/(\.puzzles)?\.\w+$/, ''));
      const { title, problems: found, warnings } = reading.value;
      // Where each file holds one problem, the file's name is the problem's.
      const isOneOfMany = files.length > 1 && found.length === 1;
      titles.push(isOneOfMany ? '' : title || stem);
      problems.push(
        ...found.map((each) =>
          trusted({ ...each, title: each.title || (isOneOfMany ? stem : '') }),
        ),
      );
      remarks.push(
        ...warnings.map((each) => texts.sets.about(file.name, describeRecordWarning(each, texts))),
      );
    } else {
      remarks.push(texts.sets.refused(file.name, describeRefusal(reading.error, texts)));
    }
  }
  return { title: titles[0] ?? '', problems, remarks };
}

async function readFile(file: ChosenFile, rule: Rule): Promise<Result<SetReading, SetRefusal>> {
  const { readProblems } = await import('../../formats/problems/read.ts');
  if (file.size > MAX_FILE_BYTES) return err('tooBig');
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readProblems(new Uint8Array(bytes), rule) : err({ cause: 'unreadable' });
}

/** A solution that the rules refuse is dropped, and its problem is checked anew. */
function trusted(problem: Problem): Problem {
  return parsePuzzle(problem.puzzle ?? '') ? problem : { ...problem, puzzle: undefined };
}

function describeRefusal(refusal: SetRefusal, texts: Texts): string {
  if (typeof refusal !== 'string' && 'badJsonOnLine' in refusal)
    return texts.sets.badJson(refusal.badJsonOnLine);
  if (typeof refusal !== 'string') return describeRecordRefusal(refusal, texts);
  return texts.sets.refusals[refusal]({ megabytes: MAX_FILE_BYTES / 2 ** 20, most: MAX_PROBLEMS });
}
