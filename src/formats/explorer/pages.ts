// Games are held as pages of UTF-8, a line for each. As strings, they would make the heap grow to
// several times their size between collections.
import { strFromU8, strToU8 } from 'fflate';

const PAGE_LENGTH = 2 ** 17;
const LINE_FEED = 0x0a;

export type Pages = readonly Uint8Array[];

export class PageWriter {
  count = 0;
  /** Of all the lines. */
  length = 0;
  private readonly pages: Uint8Array[] = [];
  private open = '';

  add(line: string): void {
    this.count++;
    this.length += line.length;
    this.write(`${line}\n`);
  }

  addAll(other: PageWriter): void {
    this.count += other.count;
    this.length += other.length;
    for (const page of other.pages) this.pages.push(page);
    this.write(other.open);
  }

  finish(): Pages {
    return this.open ? [...this.pages, strToU8(this.open)] : this.pages;
  }

  private write(text: string): void {
    this.open += text;
    if (this.open.length < PAGE_LENGTH) return;
    this.pages.push(strToU8(this.open));
    this.open = '';
  }
}

export function pagesOf(lines: readonly string[]): Pages {
  const writer = new PageWriter();
  for (const line of lines) writer.add(line);
  return writer.finish();
}

export function lineAt(page: Uint8Array, start: number): string {
  return strFromU8(page.subarray(start, page.indexOf(LINE_FEED, start)));
}

export function lineStartsIn(page: Uint8Array): number[] {
  const starts = [];
  for (
    let start = 0;
    start < page.length;
    start = page.indexOf(LINE_FEED, start) + 1 || page.length
  )
    starts.push(start);
  return starts;
}
