/** Long enough for any browser to have started saving. */
const KEEP_MS = 60_000;

/** The browser replaces whatever in the name a file system would refuse. */
export function download(name: string, content: string | Uint8Array | Blob): void {
  const blob = new Blob([content as BlobPart], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
