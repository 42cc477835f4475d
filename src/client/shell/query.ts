// WeChat has no `URL`, so links are read here.

export type Query = ReadonlyMap<string, string>;

export function parseQuery(text: string): Query {
  const query = new Map<string, string>();
  for (const parameter of text.split('&').filter(Boolean)) {
    const [name = '', ...value] = parameter.split('=');
    query.set(decode(name), decode(value.join('=')));
  }
  return query;
}

export function formatQuery(parameters: Readonly<Record<string, string | number>>): string {
  return Object.entries(parameters)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`)
    .join('&');
}

/** A link cut off inside an escape stays as it is, for its reader to refuse by name. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text.replace(/\+/g, ' '));
  } catch {
    return text;
  }
}
