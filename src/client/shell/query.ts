// WeChat has no `URL`, so links are read here.

/** The parameters of a link, by name. */
export type Query = Readonly<Record<string, string | undefined>>;

export function parseQuery(text: string): Query {
  const query: Record<string, string> = {};
  for (const parameter of text.split('&').filter(Boolean)) {
    const [name = '', ...value] = parameter.split('=');
    query[decode(name)] = decode(value.join('='));
  }
  return query;
}

/** Leaves out the parameters that are empty. */
export function formatQuery(query: Query): string {
  return Object.entries(query)
    .filter(([, value]) => value)
    .map(([name, value = '']) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`)
    .join('&');
}

/** A link cut off inside an escape stays as it is, so that its reader can quote it in an error. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text.replace(/\+/g, ' '));
  } catch {
    return text;
  }
}
