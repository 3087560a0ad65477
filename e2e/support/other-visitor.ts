import { expect } from '@playwright/test';
import { NEXT_CONTROL } from './boards';
import { wordsIn } from './words';

/** WebDriver has no way to read the console, so each page notes its own errors, where a reload cannot lose them. */
const NOTE_ERRORS = `
  const note = (error) => (sessionStorage.errors = (sessionStorage.errors ?? '') + error + '\\n');
  console.error = note;
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note('Blocked: ' + blockedURI));`;

/** Gives an element's middle once it is enabled, in view and not covered, and otherwise null. */
const middleOf = (element) => `
  const element = ${element};
  if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
  element.scrollIntoView({ block: 'nearest' });
  const box = element.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;`;

const first = (selector, text = '') =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})]
    .find((each) => each.checkVisibility() && each.textContent.includes(${JSON.stringify(text)}))`;

const soon = (read, message) => expect.poll(read, { message, intervals: [100], timeout: 60_000 });

/** One window of Firefox or WebKit, which is given real clicks and keys. */
export class OtherVisitor {
  t = wordsIn('en');

  constructor(send, origin) {
    this.send = send;
    this.origin = origin;
  }

  run = (script) => this.send('run', { script, args: [] });
  errors = () => this.run("return sessionStorage.errors ?? ''");

  async goto(path) {
    await this.send('open', { url: this.origin + path });
    await this.run(NOTE_ERRORS);
    // React marks the nodes that it has taken over.
    await this.isTrue("Object.keys(document.querySelector('#root > div') ?? {}).length");
  }

  isTrue = (condition) => soon(() => this.run(`return Boolean(${condition})`), condition).toBe(true);
  has = (selector, text) => this.isTrue(first(selector, text));
  sees = (key, values) => this.has('main, dialog', this.t(key, values));
  isAt = (path) => soon(() => this.run('return location.pathname')).toMatch(path);

  /** The pointer goes down at the first point and up at the last. */
  drag(...points) {
    const [start, ...rest] = points.map((point) => ({ type: 'pointerMove', duration: 0, ...point }));
    const actions = [start, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    return this.send('act', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async find(selector, text) {
    let point;
    const script = middleOf(first(selector, text));
    await soon(async () => (point = await this.run(script)), `${selector} ${text ?? ''}`).not.toBeNull();
    return point;
  }

  click = async (selector, text) => this.drag(await this.find(selector, text));
  press = (key, within = 'main') => this.click(`${within} :is(a, button)`, this.t(key));

  /** Taps something that the board offers, if it offers anything. */
  async tapBoard() {
    const point = await this.run(middleOf(NEXT_CONTROL));
    if (point) await this.drag(point);
  }

  /** A line break stands for the Enter key. */
  type(text) {
    const keys = [...text.replaceAll('\n', '\uE007')];
    const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.send('act', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}
