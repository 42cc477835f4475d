// Dense layers in floating point. Sizes are counts of floats, and multiples of 16.

/** Writes `biases + inputs × weights`. Four sums at a time stay in registers. */
export function applyLayer(
  outputs: usize,
  outputCount: i32,
  inputs: usize,
  inputCount: i32,
  weights: usize,
  biases: usize,
): void {
  for (let at = 0; at < outputCount * 4; at += 64) {
    let a = v128.load(biases + at, 0);
    let b = v128.load(biases + at, 16);
    let c = v128.load(biases + at, 32);
    let d = v128.load(biases + at, 48);
    for (let input = 0, row = weights + at; input < inputCount; input++, row += outputCount * 4) {
      const value = v128.load32_splat(inputs + input * 4);
      a = f32x4.add(a, f32x4.mul(value, v128.load(row, 0)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    }
    v128.store(outputs + at, a, 0);
    v128.store(outputs + at, b, 16);
    v128.store(outputs + at, c, 32);
    v128.store(outputs + at, d, 48);
  }
}

export function rectify(values: usize, count: i32): void {
  for (let at = values; at < values + count * 4; at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
}

export function dot(first: usize, second: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < count * 4; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(first + at), v128.load(second + at)));
  }
  return sumOfLanes(sum);
}

export function sumOfLanes(sum: v128): f32 {
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}
