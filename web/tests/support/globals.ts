// The few globals of a browser that the page's state touches. A test that has no browser imports this first.
const stored: Record<string, string> = {};
const methods = {
  getItem: (key: string) => stored[key] ?? null,
  setItem: (key: string, text: string) => Reflect.set(stored, key, text),
  removeItem: (key: string) => Reflect.deleteProperty(stored, key),
};
const page = new EventTarget();

const globals = {
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: Object.assign(new EventTarget(), { hidden: false, querySelector: () => null }),
  history: { replaceState: () => undefined },
  localStorage: Object.setPrototypeOf(stored, methods),
  location: Object.assign(new URL("http://localhost/"), {
    replace: (address: string) => Reflect.set(location, "hash", address),
  }),
  matchMedia: () => ({ matches: false }),
  navigator: { languages: [] },
  CATALOGUES: {},
};
// Newer Nodes have some of these, and cannot be assigned them.
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, configurable: true });

export {};
