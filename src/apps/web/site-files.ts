/** The address of one of the site's files, such as a picture. */
export function siteUrl(path: string): string {
  return ONE_FILE?.urlOf(path) ?? path;
}

/** Rejects if the file is missing or cannot be reached. */
export async function fetchSiteFile(path: string): Promise<Response> {
  await ONE_FILE?.whenRead;
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} is missing: ${response.status}`);
  return response;
}
