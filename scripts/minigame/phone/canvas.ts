// A canvas and a picture with only what WeChat has on a phone. Anything else throws.
import { record } from './marks.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** From the W3C's 2D context, most of which WeChat says that it has, less `isPointInPath`. */
const CALLS = words(`
  arc arcTo beginPath bezierCurveTo clearRect clip closePath createLinearGradient createRadialGradient
  drawImage fill fillRect fillText lineTo measureText moveTo quadraticCurveTo rect restore rotate save
  scale setTransform stroke strokeRect translate`);

const COLOUR = /^(#[\da-f]{3}|#[\da-f]{6}|rgba\(\d+, \d+, \d+, [\d.]+\)|\[object CanvasGradient])$/;
const NUMBER = /^[\d.e-]+$/;
/** The values that each property may have. Phones lack several composite modes, so none may be set. */
const PROPERTIES: Readonly<Record<string, RegExp>> = {
  fillStyle: COLOUR,
  strokeStyle: COLOUR,
  font: /^(normal|bold) \d+px sans-serif$/,
  globalAlpha: NUMBER,
  lineWidth: NUMBER,
  lineCap: /./,
  lineJoin: /./,
  textAlign: /./,
  textBaseline: /./,
};
const EMOJI = /\p{Emoji_Presentation}/u;

const elements = new WeakMap<object, HTMLImageElement>();

function refuse(what: string): never {
  throw new Error(`A phone is not promised to have ${what}.`);
}

export function createImage(): object {
  const element = new Image();
  const image = {
    set src(path: string) {
      element.src = path.endsWith('.png') ? path : refuse(`a reader for ${path}`);
    },
    set onload(listener: () => void) {
      element.onload = () => listener();
    },
  };
  elements.set(image, element);
  return image;
}

export function canvasOn(element: HTMLCanvasElement): object {
  const context = limited(element.getContext('2d') as CanvasRenderingContext2D);
  return {
    set width(pixels: number) {
      element.width = pixels;
    },
    set height(pixels: number) {
      element.height = pixels;
    },
    getContext: (type: string) => (type === '2d' ? context : refuse(type)),
    toTempFilePathSync: () => element.toDataURL(),
  };
}

function limited(context: CanvasRenderingContext2D): object {
  const call = (name: string, given: unknown[]): unknown => {
    if (given.some((value) => typeof value === 'number' && !Number.isFinite(value)))
      throw new Error(`${name} was given ${given}.`);
    if (name === 'fillText' && EMOJI.test(`${given[0]}`)) refuse(`the emoji in ${given[0]}`);
    const values = given.map((value) => elements.get(Object(value)) ?? value);
    if (context.canvas.isConnected) record(context, name, values);
    return Reflect.apply(Reflect.get(context, name), context, values);
  };
  return new Proxy(
    {},
    {
      get(_, name: string) {
        if (CALLS.includes(name)) return (...given: unknown[]) => call(name, given);
        return name in PROPERTIES ? Reflect.get(context, name) : refuse(name);
      },
      set: (_, name: string, value) =>
        PROPERTIES[name]?.test(`${value}`)
          ? Reflect.set(context, name, value)
          : refuse(`${name} ${value}`),
    },
  );
}
