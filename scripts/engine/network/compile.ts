import asc from 'assemblyscript/asc';
import { formatListModule } from '../generated-file.ts';

export const KERNELS_FILE = 'src/engine/network/wasm.ts';

const FLAGS = '-O3 --runtime stub --enable simd --noAssert --use abort= --zeroFilledMemory';

/** Compiles an AssemblyScript file to WebAssembly. */
export async function compile(entry: string): Promise<Uint8Array<ArrayBuffer>> {
  let bytes = new Uint8Array();
  const { error, stderr } = await asc.main([entry, '-o', 'out.wasm', ...FLAGS.split(' ')], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') bytes = new Uint8Array(contents);
    },
  });
  if (error) throw new Error(`${entry} did not compile:\n${stderr.toString()}`);
  return bytes;
}

/** The source of `KERNELS_FILE`. */
export async function compileKernels(): Promise<string> {
  const bytes = await compile('src/engine/network/assembly/kernels.ts');
  return formatListModule('WASM', 'Written by `npm run engine -- compile` from assembly/.', bytes);
}
