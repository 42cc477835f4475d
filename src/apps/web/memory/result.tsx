import type { VNode } from 'preact';
import type { MemoryResult } from '../../../play/memory/standings.ts';
import { ResultDialog } from '../ui/result-dialog.tsx';
import { FaceArt, type Pictures } from './face.tsx';
import { Figures } from './figures.tsx';

interface ResultProps {
  result: MemoryResult;
  pictures: Pictures;
  again: string;
  onAgain(): void;
}

export function Result({ result, pictures, again, onAgain }: ResultProps): VNode {
  return (
    <ResultDialog title={result.title}>
      <h2>{result.title}</h2>
      {result.score && <p class="score">{result.score}</p>}
      {result.remark && <p>{result.remark}</p>}
      <Figures figures={result.figures} />
      <button type="button" class="button primary" onClick={onAgain}>
        {again}
      </button>
      {result.groups.map(({ heading, pairs }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul class="pairs">
            {pairs.map((face) => (
              <li key={face.id}>
                {face.picture && <FaceArt face={face} pictures={pictures} />}
                {face.name}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </ResultDialog>
  );
}
