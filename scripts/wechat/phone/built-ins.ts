// glass-easel is WeChat's framework without its elements, so those are stand-ins.
import { CurrentWindowBackendContext, type Element, Event } from 'glass-easel';

type Backed = HTMLElement & { __wxElement?: Element };
type Attribute = (name: string) => unknown;

/** Fills an element in, and gives the function that shows its attributes. */
type Inside = (element: HTMLElement) => (attribute: Attribute) => void;

const INSIDES: Readonly<Record<string, Inside>> = {
  image(element) {
    const image = attach(element, 'img');
    return (attribute) => image.setAttribute('src', `${attribute('src') ?? 'data:,'}`);
  },
  input(element) {
    const input = attach(element, 'input');
    report(element, input, 'input', () => input.value);
    report(element, input, 'blur', () => input.value);
    return (attribute) => {
      input.value = `${attribute('value') ?? ''}`;
      input.placeholder = `${attribute('placeholder') ?? ''}`;
    };
  },
  textarea(element) {
    const area = attach(element, 'textarea');
    report(element, area, 'input', () => area.value);
    return (attribute) => {
      area.placeholder = `${attribute('placeholder') ?? ''}`;
      area.defaultValue = `${attribute('value') ?? ''}`;
      area.maxLength = attribute('maxlength') === '-1' ? 2 ** 30 : 140;
    };
  },
  picker(element) {
    const select = attach(element, 'select');
    report(element, select, 'change', () => `${select.selectedIndex}`);
    return (attribute) => {
      const items = (attribute('range') ?? []) as Record<string, string>[];
      select.replaceChildren(...items.map((item) => new Option(item[`${attribute('range-key')}`])));
      select.selectedIndex = Number(attribute('value'));
    };
  },
};

function attach<Tag extends 'img' | 'input' | 'textarea' | 'select'>(
  element: HTMLElement,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  const inside = document.createElement(tag);
  inside.part.add('inside');
  element.attachShadow({ mode: 'open' }).append(document.createElement('slot'), inside);
  return inside;
}

function report(
  element: HTMLElement,
  inside: HTMLElement,
  type: string,
  value: () => string,
): void {
  inside.addEventListener(type, (event) => {
    event.stopPropagation();
    element.dispatchEvent(new CustomEvent(type, { detail: { value: value() } }));
  });
}

function createElement(tag: string): HTMLElement {
  const element: Backed = document.createElement(`wx-${tag}`);
  if (tag === 'button') element.role = 'button';
  const show = INSIDES[tag]?.(element);
  const setAttribute = element.setAttribute.bind(element);
  element.setAttribute = (name, value) => {
    // glass-easel writes `true` as an empty attribute, which ARIA does not take.
    const text = name.startsWith('aria-') && value === '' ? 'true' : value;
    setAttribute(name === 'aria-role' ? 'role' : name, text);
    show?.((each) => element.__wxElement?.getAttribute(each));
  };
  return element;
}

/** What WeChat puts on a tap and on a touch. A mouse stands in for a finger. */
function touchFieldsOf(cause: UIEvent): object {
  const changedTouches =
    'changedTouches' in cause ? [...(cause as TouchEvent).changedTouches] : [cause];
  return { changedTouches, timeStamp: cause.timeStamp };
}

export function datasetOf(element: object): unknown {
  return (element as Backed).__wxElement?.dataset;
}

export function createBackend(): CurrentWindowBackendContext {
  const backend = new CurrentWindowBackendContext();
  Object.assign(backend, {
    document: {
      createElement,
      createTextNode: (text: string) => document.createTextNode(text),
      createDocumentFragment: () => document.createDocumentFragment(),
    },
  });
  backend.onEvent((target, type, detail, options) => {
    const { originalEvent: cause } = options;
    const event = new Event(type, cause instanceof CustomEvent ? cause.detail : detail, options);
    if (cause instanceof UIEvent) Object.assign(event, touchFieldsOf(cause));
    Event.dispatchEvent(target, event);
    return event.getEventBubbleStatus();
  });
  return backend;
}
