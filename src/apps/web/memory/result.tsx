import type { ComponentChildren, VNode } from 'preact';
import type { ListedPair, MemoryResult } from '../../../client/memory/index.ts';
import { ResultDialog } from '../ui/result-dialog.tsx';
import type { Art } from './art.tsx';
import { Figures } from './figures.tsx';

interface ResultProps {
  result: MemoryResult;
  art: Art;
  /** The button under the figures. */
  children: ComponentChildren;
}

export function Result({ result, art, children }: ResultProps): VNode {
  return (
    <ResultDialog title={result.title}>
      <h2>{result.title}</h2>
      {result.score && <p class="score">{result.score}</p>}
      {result.remark && <p>{result.remark}</p>}
      <Figures figures={result.figures} />
      {children}
      {result.groups.map(({ heading, pairs }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul class="pairs">
            {pairs.map(({ faces, note }) => (
              <li
                key={faces.map(({ id }) => id).join()}
                aria-label={faces.map(({ name }) => name).join(', ')}
              >
                <PairFaces {...{ faces, note, art }} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      {result.credits.length > 0 && <small>{result.credits.join('; ')}</small>}
    </ResultDialog>
  );
}

export function PairFaces({ faces, note, art }: ListedPair & { art: Art }): VNode {
  return (
    <>
      {faces.map((face) => (face.own || face.picture) && art(face, 1))}
      {faces[0]?.own ? note && <small dir="auto">{note}</small> : faces[0]?.name}
    </>
  );
}
