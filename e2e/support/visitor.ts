import { expect } from '@playwright/test';
import { PASSWORD } from '../../src/server/testing/client';
import { until } from '../../src/server/testing/wait';
import { wordsIn } from './words';

/** One browser tab, driven by the names a person would see in its language. */
export class Visitor {
  constructor(page, language, user) {
    this.page = page;
    this.user = user;
    this.speak(language);
  }

  speak(language) {
    this.language = language;
    this.t = wordsIn(language);
  }

  /** Stops the page's installed clock. The time is pinned first, so that it cannot run past the moment asked for. */
  async stopClock() {
    const { clock } = this.page;
    const now = await this.page.evaluate(() => Date.now());
    await clock.setFixedTime(now);
    await clock.pauseAt(now);
    await clock.setSystemTime(now);
  }

  async goto(path) {
    const response = await this.page.goto(path);
    await this.hydrated();
    return response;
  }

  /** React marks the nodes it has taken over, and the frame is the last of them. */
  hydrated() {
    return this.page.waitForFunction(
      () => Object.keys(document.querySelector('#root > div') ?? {}).length > 0,
    );
  }

  /** Holds back the next call to this path. Returns a function that waits for that call, and gives its route. */
  async hold(path) {
    let held;
    await this.page.route(`**/api${path}`, (route) => void (held = route), { times: 1 });
    return () => until(() => held);
  }

  async newTab() {
    return new Visitor(await this.page.context().newPage(), this.language, this.user);
  }

  get main() {
    return this.page.getByRole('main');
  }

  get header() {
    return this.page.getByRole('banner');
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  button = (key, within = this.page) => within.getByRole('button', { name: this.t(key), exact: true });
  link = (key, within = this.main) => within.getByRole('link', { name: this.t(key) }).first();
  field = (key) => this.page.getByLabel(this.t(key), { exact: true });
  heading = (key, values) => this.page.getByRole('heading', { name: this.t(key, values), exact: true });
  text = (key, values) =>
    this.page
      .getByText(this.t(key, values))
      .and(this.page.locator(':not([role=log] *, header:not(main *) *)'))
      .first();
  sees = (key, values) => expect(this.text(key, values)).toBeVisible();
  isAt = (path) => expect(this.page).toHaveURL(path);
  isAtMatch = () => this.isAt(/\/match\/[A-Z\d]+$/);
  stored = (key) => this.page.evaluate((name) => localStorage.getItem(name), key);
  announced = () => this.page.getByRole('log');

  /** Returns a list that fills with every toast shown from the next page load on. */
  async watchToasts() {
    const said = [];
    await this.page.exposeFunction('noteToast', (text) => said.push(text));
    await this.page.addInitScript(() => {
      let last = '';
      new MutationObserver(() => {
        const text = document.querySelector('[data-toast]')?.textContent ?? '';
        if (text && text !== last) window.noteToast(text);
        last = text;
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    return said;
  }

  /** On a phone or a wide screen, whichever this is. */
  async openMenu() {
    await this.header.locator('[aria-expanded=false]:visible').click();
  }

  async logOut() {
    await this.openMenu();
    await this.button('layout:logout').click();
  }

  /** A chess review is seconds of the engine's time, and many more on a busy machine. */
  awaitReview = () => this.button('review:showTurningPoint').waitFor({ timeout: 90_000 });

  async dismiss() {
    await this.button('common:ok').click();
  }

  async fillRegistration({
    firstName = 'Player',
    lastName = 'One',
    email,
    password = PASSWORD,
    again = password,
  }) {
    await this.field('registration:firstName').fill(firstName);
    await this.field('registration:lastName').fill(lastName);
    await this.field('registration:email').fill(email);
    await this.field('registration:password').fill(password);
    await this.field('registration:confirmPassword').fill(again);
  }

  async register(details) {
    await this.fillRegistration(details);
    await this.button('registration:register').click();
  }

  async logIn(email, password = PASSWORD) {
    await this.field('registration:email').fill(email);
    await this.field('registration:password').fill(password);
    await this.button('registration:login').click();
  }

  /** Opens a game's menu, and then one of its steps if one is named. */
  async openRoomForm(gameType, step) {
    await this.goto(`/games/${gameType}`);
    await expect(this.heading('games:menu.howToPlay')).toBeVisible();
    // Going to the address that is already open keeps the menu's step.
    if (await this.button('games:menu.back').isVisible()) await this.button('games:menu.back').click();
    if (step) await this.link(`games:room.${step}`).click();
  }

  async createRoom(gameType) {
    await this.openRoomForm(gameType, 'create');
    await this.button('games:room.createAction').click();
    return this.page.locator('output').innerText();
  }

  async joinRoom(gameType, code) {
    await this.openRoomForm(gameType);
    await this.page.getByRole('textbox').fill(code);
    await this.button('games:room.joinAction').click();
  }

  async findOpponent(gameType) {
    await this.openRoomForm(gameType, 'random');
    await this.button('games:room.find').click();
    await this.isAtMatch();
  }

  control = (move) => this.main.getByRole('group').getByRole('button').nth(move);
  piece = (row, col) => this.page.locator(`.match [data-cell="${row},${col}"][data-piece]`);

  square = (name) => this.page.locator(`[data-chess-square][aria-label^="${name}"]`);
  man = (name) => this.page.locator(`.match [data-square="${name}"]`);

  get pieces() {
    return this.page.locator('.match [data-piece]');
  }

  /** Playwright waits until the control is no longer aria-disabled, which is until it is this player's turn. */
  move = (move) => this.control(move).click();
}

export async function playInTurn(players, moves) {
  for (const [index, move] of moves.entries()) await players[index % players.length].move(move);
}
