// Redraws the icons and share cards in public/ from the running site: node scripts/draw-pictures.js ORIGIN
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';

const [origin = 'http://127.0.0.1:3000'] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: findChromium() });

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the disc inside the circle that a phone may crop an icon to.
  await page.setContent(
    `<body style="margin:16vw;background:#16307f">${readFileSync('public/icon.svg', 'utf8')}`,
  );
  await page.screenshot({ path: `public/icon-${size}.png` });
}

for (const language of ['en', 'ar']) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.goto(`${origin}/?lng=${language}`, { waitUntil: 'networkidle' });
  await page.addStyleTag({
    content: `header, main [role=status] { visibility: hidden } h1 + p ~ * { display: none !important }
      main { padding: 24px 24px 0 !important }
      main section { margin-bottom: 100px }`,
  });
  await page.screenshot({ path: `public/share-${language}.png` });
}

await browser.close();
