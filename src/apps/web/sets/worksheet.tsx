import './worksheet.css';
import type { Worksheet } from '../../../client/sets/index.ts';
import { printOnly } from '../ui/print.ts';

export function printWorksheet(worksheet: Worksheet): void {
  const pages = worksheet.map(({ heading, nameLine, perPage, figures }, place) => (
    <section key={place} data-per-page={perPage}>
      <header>
        <h1 dir="auto">{heading}</h1>
        {nameLine && <p>{nameLine}</p>}
      </header>
      {figures.map(({ heading, note, picture }) => (
        <figure key={heading}>
          <h2>{heading}</h2>
          <img src={picture} alt="" />
          <figcaption>{note}</figcaption>
        </figure>
      ))}
    </section>
  ));
  void printOnly('worksheet', pages);
}
