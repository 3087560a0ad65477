import { OWN_COLOUR } from '../../../protocol/brand';
import { directionOf } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import type { MailKind } from '../../storage/tables';
import { translator } from '../translate';

export interface Mail {
  kind: MailKind | 'turns';
  language: Language;
  to: string;
  firstName: string;
  siteName: string;
  /** This is the host's colour, in its shade for a light page. */
  colour?: string;
  link: string;
  /** These are listed under the body. */
  items?: string[];
  /** A reader opens `page`, and a mail program posts to `oneClick`. */
  unsubscribe?: { page: string; oneClick: string };
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

export function composeMail(mail: Mail): { subject: string; text: string; html: string } {
  const { kind, language, firstName, siteName, colour = OWN_COLOUR, link, items = [], unsubscribe } = mail;
  const t = translator(language);
  const line = (key: string): string => t(`mail:${key}`, { name: isolate(firstName), site: siteName });
  const html = (key: string): string => escapeHtml(line(key));
  const dir = directionOf(language);
  const note = 'color:#5A5E70;font-size:14px';
  const list = items.map((item) => `<li>${escapeHtml(item)}</li>`).join('');
  const paragraphs = [
    line('greeting'),
    line(`${kind}.body`),
    items.map((item) => `- ${item}`).join('\n'),
    link,
    line(`${kind}.note`),
    unsubscribe && `${line('unsubscribe')}:\n${unsubscribe.page}`,
  ];

  return {
    subject: line(`${kind}.subject`),
    text: paragraphs.filter(Boolean).join('\n\n'),
    // Mail programs drop the attributes of <html> and <body>, so the direction is set again inside.
    html: `<!doctype html>
<html lang="${language}" dir="${dir}">
<body style="margin:0;padding:24px;background:#FAF6EE">
<div lang="${language}" dir="${dir}" style="max-width:480px;margin:auto;padding:28px;background:#FFFFFF;border:1px solid #E4DCC9;border-radius:16px;color:#171B2E;font:16px/1.7 Tahoma,Arial,sans-serif">
<p style="margin:0;font-size:24px;font-weight:bold">${escapeHtml(siteName)}</p>
<p>${html('greeting')}</p>
<p>${html(`${kind}.body`)}</p>${list && `<ul>${list}</ul>`}
<p><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 24px;border-radius:12px;background:${colour};color:#FFFFFF;font-weight:bold;text-decoration:none">${html(`${kind}.action`)}</a></p>
<p style="${note}">${html('fallback')}</p>
<p dir="ltr" style="${note};word-break:break-all">${escapeHtml(link)}</p>
<p style="${note}">${html(`${kind}.note`)}${unsubscribe ? ` <a href="${escapeHtml(unsubscribe.page)}" style="color:${colour}">${html('unsubscribe')}</a>` : ''}</p>
</div>
</body>
</html>`,
  };
}
