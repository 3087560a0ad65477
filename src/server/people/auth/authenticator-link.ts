// This builds the link in a second factor's QR code. An Arabic letter takes six characters there, so names are
// shortened.

/** Each name may be this long once it is encoded. With both at their longest, the QR code is 57 modules wide. */
const LONGEST = 72;

/** Joins as many of the leading parts as fit. */
function leading(parts: string[]): string {
  let text = '';
  for (const part of parts) {
    if (encodeURIComponent(text + part).length > LONGEST) break;
    text += part;
  }
  return text;
}

/** A name is cut between words, unless even its first word is too long. */
const shortened = (name: string): string =>
  encodeURIComponent(leading(name.split(/(?= )/)) || leading([...name]));

/** The algorithm, digits and period are left out, since ours are every app's defaults. */
export const authenticatorLink = (secret: string, siteName: string, email: string): string =>
  `otpauth://totp/${shortened(email)}?secret=${secret}&issuer=${shortened(siteName)}`;
