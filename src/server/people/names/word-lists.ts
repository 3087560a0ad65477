// What the name filter knows by itself, beside the rude words. Model-labelled.
export const list = (words: string): string[] => words.trim().split(/\s+/);

/** Every way to take one word from each list in turn. A dash stands for none. */
export const phrases = (...lists: string[]): string[] =>
  lists
    .map(list)
    .reduce(
      (begun, words) => begun.flatMap((text) => words.map((word) => (word === '-' ? text : text + word))),
      [''],
    );

/** Real names and everyday words that would be read as rude. Their accents count. */
export const HARMLESS = list(`
  babitch lubitch fücks şêx phuc phúc phục scunthorpe cuntz slutsky slutskaya slutzky slutskiy sluter morón
  penistone peniston pussycat pussycats pussywillow snigger sniggers sniggering swanker blotch blotchy tittles
  ألكس الكس الزبر كسكس كسكسي زقزق`);

export const RUDE_SYMBOLS = /[🖕卐]/u;

/** Arabic joins "the" and "O" to the next word. */
export const ARABIC_PREFIXES = list('ال يا');

/** They claim to run the site wherever they stand. */
export const STAFF_TITLES = list(`
  admin admins administrator administrators sysadmin moderator moderators webmaster customerservice
  ادمن ادمين ادمنز مودريتور خدمهالعملاء مشرفرسمي`);

/** They claim it at the start of any word. Padmini and badminton only have one inside them. */
export const STAFF_STARTS = [
  'moderator',
  // Each letter but the i of administration.
  ...phrases('admin', 'a b c d e f g h j k l m n o p q r s t u v w x y z'),
];

/** They claim it only beside the site's name, or with no other word: a school has its own staff, and Musharraf is a name. */
export const STAFF_HINTS = list(`
  staff support official owner mod mods system security manager management administration helpdesk
  مدير مديره مشرف مشرفه مشرفين مسؤول مسئول مسؤوله اداره دعم رسمي مالك صاحب نظام مراقب`);

/** Of those, the ones that may begin a person's name or be all of it, and every one that may stand in it. */
export const GIVEN_NAMES = list('مالك صاحب نظام رسمي');
export const PERSONAL_NAMES = [...GIVEN_NAMES, ...list('مشرف مشرفه المشرف المالك الصاحب')];

/** Other ways to say what the site calls a deleted or hidden player. Its own words are read from its strings. */
export const ABSENT_PLAYERS = [
  ...phrases('former deleted hidden suspended', 'player user account'),
  ...phrases('لاعب لاعبه حساب مستخدم', '- ال', 'سابق سابقه محذوف مخفي موقوف'),
];

/** Likewise for the computer. These count only with no other word. */
export const LABELS = list('حاسوب كمبيوتر كومبيوتر');

export const SITE_WORDS = list('dorak site website دورك موقع');
export const FILLERS = list(
  'team فريق the of real super head sys tech technical customer account game games عام فني حساب العاب لعبه',
);
