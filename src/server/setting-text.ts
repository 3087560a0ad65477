// These functions accept settings as people really write them, with stray quotes or an unencoded password.

const QUOTED = /^(?:'([^']*)'|"([^"]*)"|‘([^’]*)’|“([^”]*)”)$/;
/** Copying from a right-to-left page brings invisible direction marks along. */
const MARGINS = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;

/**
 * Removes margins and quotes. Windows' `set` and `docker run --env-file` pass on the quotes that a shell would
 * remove.
 */
export function cleanSetting(text: string): string {
  return text.replace(MARGINS, '').replace(QUOTED, '$1$2$3$4').replace(MARGINS, '');
}

function encodeOnce(text: string): string {
  try {
    return encodeURIComponent(decodeURIComponent(text));
  } catch {
    return encodeURIComponent(text);
  }
}

/** A # / or ? in a password ends the host early, and strands the @ in a later part of the URL. */
function hasLoginInPlace(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { pathname, hash, searchParams } = new URL(text);
  return ![pathname, hash, ...searchParams.keys()].some((part) => part.includes('@'));
}

/** Puts a password from a separate setting into a URL, unless the URL has its own. */
export function withPassword(text: string, password: string): string {
  const url = new URL(text);
  if (!password || url.password) return text;
  url.password = encodeURIComponent(password);
  return url.href;
}

/** Lets a password be pasted into a URL as it is. One that is already percent-encoded stays so. */
export function withEncodedLogin(text: string): string {
  const parts = hasLoginInPlace(text)
    ? /^(\w+:\/\/)([^:/?#]*):([^/?#]*)@(.*)$/
    : /^(\w+:\/\/)([^:/]*):(.*)@(.*)$/;
  return text.replace(
    parts,
    (_, scheme: string, user: string, password: string, rest: string) =>
      `${scheme}${encodeOnce(user)}:${encodeOnce(password)}@${rest}`,
  );
}
