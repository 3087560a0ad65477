const ARABIC_DIGITS = /[٠-٩۰-۹]/g;

/** Both Arabic digit ranges start at a multiple of 16. */
export const latinDigits = (text: string): string =>
  text.replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
