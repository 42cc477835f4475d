// The pairs of a finished game. A first board does not need them, so they are loaded later.
import './result.css';
import type { VNode } from 'preact';
import type { ListedPair, MemoryResult } from '../../../client/memory/index.ts';
import type { Art } from './art.tsx';

export function ResultPairs({
  result,
  art,
}: {
  result: Pick<MemoryResult, 'groups' | 'credits'>;
  art: Art;
}): VNode {
  return (
    <>
      {result.groups.map(({ heading, pairs }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul class="pairs">
            {pairs.map(({ faces, note }, place) => (
              <li key={place} aria-label={faces.map(({ name }) => name).join(', ')}>
                <PairFaces {...{ faces, note, art }} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      {result.credits.length > 0 && <small>{result.credits.join('; ')}</small>}
    </>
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
