import { parseQuery } from '../../client/shell/index.ts';

export type Parameters = Readonly<Record<string, string | undefined>>;

/** WeChat splits a query, but leaves its escapes in. */
export function readParameters(parameters: Parameters): Parameters {
  const pairs = Object.entries(parameters).map(([name, value]) => `${name}=${value ?? ''}`);
  return parseQuery(pairs.join('&'));
}
