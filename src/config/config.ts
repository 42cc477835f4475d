import { isOneOf } from '../core/list.ts';
import { err, ok, type Result } from '../core/result.ts';
import { excerpt } from '../core/typed-text.ts';
import { DECK_NAMES, DEFAULT_DECK, type DeckName, deckSize } from '../decks/deck-source.ts';
import { decodeText } from '../formats/text.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import { EFFECTS, type Effect, MAX_REVEAL_MS } from '../games/memory/presets.ts';

export interface Config {
  readonly title?: string;
  readonly memory?: {
    readonly couples?: number;
    readonly id?: { readonly min?: number; readonly max?: number };
    readonly deck?: DeckName;
    readonly effect?: Effect;
    readonly revealMs?: number;
  };
}

export const MAX_CONFIG_BYTES = 65_536;
const MAX_TITLE_LENGTH = 80;

type Words = { en: string; zh: string };

/** What a key must hold: a test, and the same in words. */
interface Rule extends Words {
  accepts(value: unknown): boolean;
}

const GROUP: Rule = {
  accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  en: 'an object in { }',
  zh: '{ } 中的对象',
};

const TITLE: Rule = {
  accepts: (value) =>
    typeof value === 'string' && value.trim() !== '' && value.length <= MAX_TITLE_LENGTH,
  en: `text of 1 to ${MAX_TITLE_LENGTH} characters`,
  zh: `1 到 ${MAX_TITLE_LENGTH} 个字符的文字`,
};

function integer(min: number, max: number, why: Words = { en: '', zh: '' }): Rule {
  return {
    accepts: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    en: `an integer from ${min} to ${max}${why.en}`,
    zh: `${min} 到 ${max} 的整数${why.zh}`,
  };
}

function oneOf(names: readonly string[]): Rule {
  return {
    accepts: (value) => isOneOf(names, value),
    en: `one of ${names.join(', ')}`,
    zh: `${names.join('、')} 之一`,
  };
}

/** In the order of checking: a rule may rely on the keys before it. The file itself is `''`. */
const RULES: Readonly<Record<string, (config: Config) => Rule>> = {
  '': () => GROUP,
  title: () => TITLE,
  memory: () => GROUP,
  'memory.couples': () => integer(MIN_PAIRS, MAX_PAIRS),
  'memory.deck': () => oneOf(DECK_NAMES),
  'memory.effect': () => oneOf(EFFECTS),
  'memory.revealMs': () => integer(0, MAX_REVEAL_MS),
  'memory.id': () => GROUP,
  'memory.id.max': (config) => pictureId(config),
  'memory.id.min': (config) => pictureId(config, config.memory?.id?.max),
};

function pictureId({ memory }: Config, max?: number): Rule {
  const deck = memory?.deck ?? DEFAULT_DECK;
  return max === undefined
    ? integer(1, deckSize(deck), { en: ` (the ${deck} deck's pictures)`, zh: `（${deck} 的图片）` })
    : integer(1, max, {
        en: ' (no greater than "memory.id.max")',
        zh: '（不大于 "memory.id.max"）',
      });
}

/** Reads a configuration file. A refusal names the key and the cause. */
export function parseConfig(bytes: Uint8Array): Result<Config, Words> {
  if (bytes.length > MAX_CONFIG_BYTES) {
    const limit = `${MAX_CONFIG_BYTES / 1024} kB`;
    return err({ en: `the file is larger than ${limit}`, zh: `文件超过 ${limit}` });
  }
  const text = decodeText(bytes);
  if (!text.ok)
    return err({ en: 'the file must be saved as UTF-8', zh: '文件须以 UTF-8 编码保存' });
  let config: Config;
  try {
    config = JSON.parse(text.value.trim() || '{}');
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    return err({ en: `not valid JSON: ${reason}`, zh: `不是有效的 JSON：${reason}` });
  }
  const fault = faultIn(config);
  return fault ? err(fault) : ok(config);
}

function faultIn(config: Config): Words | undefined {
  const unchecked = new Map<string, unknown>([['', config]]);
  for (const [key, ruleFor] of Object.entries(RULES)) {
    if (!unchecked.has(key)) continue;
    const value = unchecked.get(key);
    const rule = ruleFor(config);
    if (!rule.accepts(value)) return mismatch(key, rule, value);
    for (const [name, child] of rule === GROUP ? Object.entries(value as object) : []) {
      const childKey = key ? `${key}.${name}` : name;
      if (!/^\w+$/.test(name) || !isOneOf(Object.keys(RULES), childKey)) return unknown(childKey);
      unchecked.set(childKey, child);
    }
  }
  return undefined;
}

function mismatch(key: string, rule: Rule, value: unknown): Words {
  // Only the top level is quoted, however deep the value goes.
  const found = excerpt(JSON.stringify(value, (_, part) => (part === value ? part : '…')));
  return {
    en: `${key ? `"${key}"` : 'the file'} must be ${rule.en}, not ${found}`,
    zh: `${key ? `"${key}" ` : '文件'}应为 ${rule.zh}，而不是 ${found}`,
  };
}

function unknown(key: string): Words {
  const keys = Object.keys(RULES).filter(Boolean).join(', ');
  return {
    en: `"${excerpt(key)}" is not a known key (those are ${keys})`,
    zh: `没有 "${excerpt(key)}" 这个配置项（可用：${keys}）`,
  };
}
