import { parseQuery, type Query } from '../../client/shell/query.ts';

export type Tap<Data extends object> = WechatMiniprogram.BaseEvent<object, Data, Data>;

export type Parameters = Readonly<Record<string, string | undefined>>;

/** A chip names its own place; an input or a picker reports a value. */
export type Answer = Tap<{ row: number; place: number; choice?: number }> & {
  readonly detail: { readonly value?: string };
};

export function replyIn({ currentTarget, detail }: Answer): string {
  return `${currentTarget.dataset.choice ?? detail.value ?? ''}`;
}

/** WeChat splits a path's query but leaves its escapes in. */
export function queryOf(parameters: Parameters): Query {
  const pairs = Object.entries(parameters).map(([name, value]) => `${name}=${value ?? ''}`);
  return parseQuery(pairs.join('&'));
}
