// These are the filter's built-in lists, apart from the rude words. They are model-labelled.
export const list = (words: string): string[] => words.trim().split(/\s+/);

/** Returns every way to join one word from each list, in order. A dash stands for no word. */
export const phrases = (...lists: string[]): string[] =>
  lists
    .map(list)
    .reduce(
      (begun, words) => begun.flatMap((text) => words.map((word) => (word === '-' ? text : text + word))),
      [''],
    );

/** These real names and everyday words would otherwise be read as rude. They must match with their accents. */
export const HARMLESS = list(`
  babitch lubitch fücks şêx phuc phúc phục scunthorpe cuntz slutsky slutskaya slutzky slutskiy sluter morón
  penistone peniston pussycat pussycats pussywillow snigger sniggers sniggering swanker blotch blotchy tittles
  ألكس الكس الزبر كسكس كسكسي زقزق`);

export const RUDE_SYMBOLS = /[🖕卐]/u;

/** Arabic joins "the" and "O" to the next word. */
export const ARABIC_PREFIXES = list('ال يا');

/** These titles pose as staff wherever they appear as a word. */
export const STAFF_TITLES = list(`
  admin admins administrator administrators sysadmin moderator moderators webmaster customerservice
  ادمن ادمين ادمنز مودريتور خدمهالعملاء مشرفرسمي`);

/** These pose as staff at the start of any word. They do not count further in, because of Padmini and badminton. */
export const STAFF_STARTS = [
  'moderator',
  // Any letter may follow "admin" except i, which is left for "administration".
  ...phrases('admin', 'a b c d e f g h j k l m n o p q r s t u v w x y z'),
];

/**
 * These pose as staff only beside the site's name, or with no other word, because a school has its own staff and
 * Musharraf is a name.
 */
export const STAFF_HINTS = list(`
  staff support official owner mod mods system security manager management administration helpdesk
  مدير مديره مشرف مشرفه مشرفين مسؤول مسئول مسؤوله اداره دعم رسمي مالك صاحب نظام مراقب`);

/**
 * These staff words may also begin a real name, or be all of it. `PERSONAL_NAMES` adds those that may come later in
 * one.
 */
export const GIVEN_NAMES = list('مالك صاحب نظام رسمي');
export const PERSONAL_NAMES = [...GIVEN_NAMES, ...list('مشرف مشرفه المشرف المالك الصاحب')];

/**
 * These are other ways to say what the site calls a deleted or hidden player. The site's own wording is read from
 * its strings.
 */
export const ABSENT_PLAYERS = [
  ...phrases('former deleted hidden suspended', 'player user account'),
  ...phrases('لاعب لاعبه حساب مستخدم', '- ال', 'سابق سابقه محذوف مخفي موقوف'),
];

/** These are other words for the computer. They count only when the name has no other word. */
export const LABELS = list('حاسوب كمبيوتر كومبيوتر');

export const SITE_WORDS = list('dorak site website دورك موقع');
export const FILLERS = list(
  'team فريق the of real super head sys tech technical customer account game games عام فني حساب العاب لعبه',
);
