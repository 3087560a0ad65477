import AxeBuilder from '@axe-core/playwright';
import { PHONE, expect, test } from './support/fixtures';
import { tourAsPlayer, tourAsVisitor } from './support/tour';

const DESKTOP = { width: 1280, height: 800 };
const NARROWEST = { width: 320, height: 568 };
const TOURS = { visitor: tourAsVisitor, player: tourAsPlayer };

// SCREENSHOTS=folder also saves a picture of each screen, at both sizes.
const folder = process.env.SCREENSHOTS;

async function photograph(name, page) {
  const original = page.viewportSize();
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const fullPage = !(await page
      .locator('.match, dialog, [data-room-banner], [aria-expanded=true]')
      .count());
    await page.screenshot({ path: `${folder}/${viewport.width}-${name}.png`, fullPage });
  }
  await page.setViewportSize(original);
}

for (const [who, tour] of Object.entries(TOURS)) {
  for (const language of ['en', 'ar']) {
    for (const theme of ['light', 'dark']) {
      // Each language and each theme is met at both sizes.
      const viewport = (language === 'ar') === (theme === 'dark') ? PHONE : DESKTOP;

      test(`axe finds nothing on a ${who}'s screens: ${language}, ${theme}`, async ({
        visitor,
        player,
        rival,
        ownSite,
      }) => {
        test.slow();
        await tour(
          { visitor, player, rival, ownSite },
          { language, theme, viewport, reducedMotion: 'reduce' },
          async (name, { page }) => {
            const { violations } = await new AxeBuilder({ page })
              .setLegacyMode()
              .options({ resultTypes: ['violations'] })
              .analyze();
            const found = violations.flatMap(({ id, nodes }) =>
              nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
            );
            expect.soft(found, name).toEqual([]);
            if (folder) await photograph(`${language}-${theme}-${name}`, page);
          },
        );
      });
    }

    test(`a ${who}'s screens fit 320 px, with the longest names: ${language}`, async ({
      visitor,
      player,
      rival,
      ownSite,
    }) => {
      const long = {
        details: { firstName: 'W'.repeat(50), email: `${'w'.repeat(64)}@example.test` },
        name: { firstName: 'W'.repeat(100), lastName: 'ش'.repeat(100) },
      };
      await tour(
        { visitor, player, rival, ownSite },
        { language, viewport: NARROWEST, reducedMotion: 'reduce', ...long },
        async (name, { page }) => {
          const overflow = await page.evaluate(() =>
            [document.documentElement, ...document.querySelectorAll('dialog')].map(
              (box) => box.scrollWidth - box.clientWidth,
            ),
          );
          expect.soft(Math.max(...overflow), `${name} scrolls sideways`).toBe(0);
          // Links inside a sentence are exempt, and a Connect 4 target is a whole column.
          const small = await page.locator('a, button, input').evaluateAll((all) =>
            all
              .filter((each) => each.checkVisibility() && !each.matches('p > a.underline, [href="#content"]'))
              .filter((each) => each.getBoundingClientRect().height < 43.5)
              .map((each) => each.outerHTML.slice(0, 120)),
          );
          expect.soft(small, `${name} has small targets`).toEqual([]);
          if (folder) await page.screenshot({ path: `${folder}/320-${language}-${name}.png` });
        },
      );
    });
  }
}
