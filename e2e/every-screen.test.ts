import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tourAsAdmin } from './support/admin-tour';
import { tourOfClass } from './support/class-tour';
import { PHONE, expect, test } from './support/fixtures';
import { tourOfGroup } from './support/group-tour';
import { tourAsLearner } from './support/learner-tour';
import { tourWithPasskey } from './support/passkey-tour';
import { tourAsPlayer, tourAsVisitor } from './support/tour';
import { tourAsHost } from './support/tournament-tour';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const DESKTOP = { width: 1280, height: 800 };
const NARROWEST = { width: 320, height: 568 };
const LONGEST_NAMES = {
  details: { firstName: 'W'.repeat(50), email: `${'w'.repeat(64)}@example.test` },
  name: { firstName: 'W'.repeat(100), lastName: 'ش'.repeat(100) },
};

// SCREENSHOTS=folder also saves a picture of each screen in each theme and size, with ordinary names.
const folder = process.env.SCREENSHOTS;
const LANGUAGES = ['ar', 'en'];

async function show(page, theme, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
}

async function accessibilityFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(async () => ({
    violations: (await window.axe.run({ resultTypes: ['violations'] })).violations,
  }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

const layoutFaults = (page) =>
  page.evaluate(() => {
    const scrolling = [document.documentElement, ...document.querySelectorAll('dialog')].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    // Links inside a sentence are exempt. So are chess squares, eight of which must fit across.
    // Only height is measured, as a Connect 4 target is a whole column.
    const small = [
      ...document.querySelectorAll(
        'a:not(p > .underline, [href="#content"]), button:not([data-chess-square]), input',
      ),
    ].filter((target) => target.checkVisibility() && target.getBoundingClientRect().height < 43.5);
    return [
      ...scrolling.map((box) => `${box.tagName} scrolls sideways`),
      ...small.map((target) => `under 44 px: ${target.outerHTML.slice(0, 120)}`),
    ];
  });

/** What sticks out sideways on a phone whose text is set to 200%. */
async function largeTextFaults(page) {
  await page.setViewportSize(PHONE);
  return page.evaluate(() => {
    const html = document.documentElement;
    html.style.fontSize = '200%';
    const faults = [html, ...document.querySelectorAll('dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => {
        const { left, right } = box.getBoundingClientRect();
        const culprit = [...box.querySelectorAll(':not(svg *, .sr-only *)')].findLast((part) => {
          const edges = part.getBoundingClientRect();
          return edges.width > 1 && (edges.left < left - 1 || edges.right > right + 1);
        });
        return `${box.scrollWidth - box.clientWidth} px too wide at 200%: ${culprit?.outerHTML.slice(0, 200)}`;
      });
    html.style.fontSize = '';
    return faults;
  });
}

async function photograph(page, language, name) {
  const fullPage = !(await page.locator('.match, dialog, [data-room-banner], [aria-expanded=true]').count());
  for (const theme of ['light', 'dark']) {
    for (const viewport of [PHONE, DESKTOP]) {
      await show(page, theme, viewport);
      await page.screenshot({
        path: `${folder}/${viewport.width}-${language}-${theme}-${name}.png`,
        fullPage,
      });
    }
  }
}

for (const [who, tour] of Object.entries({
  visitor: tourAsVisitor,
  player: tourAsPlayer,
  learner: tourAsLearner,
  host: tourAsHost,
  'club owner': tourOfGroup,
  teacher: tourOfClass,
  'passkey holder': tourWithPasskey,
  moderator: tourAsAdmin,
})) {
  for (const language of LANGUAGES) {
    test(`a ${who}'s screens in ${language} pass axe in both themes, and fit a phone with the longest names and 200% text`, async ({
      visitor,
      player,
      rival,
      ownSite,
    }) => {
      test.slow();
      const options = {
        language,
        viewport: NARROWEST,
        ...(folder ? {} : LONGEST_NAMES),
      };
      await tour({ visitor, player, rival, ownSite }, options, async (name, { page }) => {
        await expect(page.locator('html')).not.toHaveAttribute('data-fonts-wait');
        if (folder) await photograph(page, language, name);
        await show(page, 'light', DESKTOP);
        expect.soft(await accessibilityFaults(page), `${name}, light`).toEqual([]);
        await show(page, 'dark', NARROWEST);
        expect
          .soft([...(await accessibilityFaults(page)), ...(await layoutFaults(page))], `${name}, dark`)
          .toEqual([]);
        expect.soft(await largeTextFaults(page), name).toEqual([]);
      });
    });
  }
}
