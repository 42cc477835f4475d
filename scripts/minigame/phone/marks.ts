// What the latest frame drew, and where. It is how a test finds its way around the screen.

/** In CSS pixels. `what` is a text, a picture's path, or a shape's colour. */
interface Mark {
  readonly call: string;
  readonly what: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Corner = readonly [x: number, y: number];

export const drawn = { frames: 0, isDue: false, marks: [] as Mark[] };

let path: Corner[] = [];

export function requestFrame(draw: () => void): void {
  drawn.isDue = true;
  requestAnimationFrame(() => {
    Object.assign(drawn, { frames: drawn.frames + 1, isDue: false, marks: [] });
    draw();
  });
}

export function record(context: CanvasRenderingContext2D, call: string, values: unknown[]): void {
  const [a = 0, b = 0, c = 0, d = 0] = values.filter((value) => typeof value === 'number');
  const at = (x: number, y: number): Corner => {
    const point = context.getTransform().transformPoint({ x, y });
    return [point.x / devicePixelRatio, point.y / devicePixelRatio];
  };
  const add = (what: unknown, corners: readonly Corner[]): void => {
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    drawn.marks.push({
      call,
      what: `${what}`,
      x,
      y,
      width: Math.max(...xs) - x,
      height: Math.max(...ys) - y,
    });
  };
  if (call === 'beginPath') path = [];
  else if (call === 'moveTo' || call === 'lineTo') path.push(at(a, b));
  else if (call === 'arc') path.push(at(a - c, b - c), at(a + c, b + c));
  else if (call === 'fill') add(context.fillStyle, path);
  else if (call === 'stroke') add(context.strokeStyle, path);
  else if (call === 'drawImage')
    add((values[0] as Element).getAttribute('src'), [at(a, b), at(a + c, b + d)]);
  else if (call === 'fillText') {
    const ink = context.measureText(`${values[0]}`);
    add(values[0], [
      at(a - ink.actualBoundingBoxLeft, b - ink.actualBoundingBoxAscent),
      at(a + ink.actualBoundingBoxRight, b + ink.actualBoundingBoxDescent),
    ]);
  }
}
