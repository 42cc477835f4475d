// Test files share their modules. A page's import that outlived its file would fail, and with it
// every later file that needs the same module.
import { afterAll, vi } from 'vitest';

afterAll(() => vi.dynamicImportSettled());
