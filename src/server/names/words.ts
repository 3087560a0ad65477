// What the name filter knows by itself. Model-labelled. A word that is also somebody's real name is left out,
// however rude: Dick, Cock, Coon, Kike, Porn, Nazi, نيك, مشرف.
const list = (words: string): string[] => words.trim().split(/\s+/);

/** Real names that would be read as rude. Their accents count. */
export const REAL_NAMES = list('babitch lubitch fücks şêx ألكس الكس الزبر');

/** Refused even inside a longer word. */
export const OBSCENE_PARTS = list(`
  fuck fvck phuck nigger faggot bitch asshole arsehole cocksuck dickhead bullshit shithead blowjob handjob
  pornhub pornstar cumshot jerkoff suckmy bigdick sharmoot sharmout sharmuta sharmota kosomak kusomak
  kosommak kusommak kessommak kessemak heilhitler
  شرموط شراميط منيوك متناك كسمك كسختك كسامك كساختك طيزك قحبه ينعلدين يلعندين`);

/** Refused only as a whole word, since each is part of some harmless one. */
export const OBSCENE_WORDS = list(`
  fck fcker fcking shit shits shitty shitter shitface cunt cunts twat slut sluts whore whores pussy penis vagina
  wanker bastard arse ass dumbass jackass fatass tits boobs porno sex sexy horny rapist pedophile paedophile nigga
  niggas fag fags retard retarded hitler bollocks piss clit jizz milf hentai manyak manyook dildo dildos
  3ars m3ars 5awal
  كس زب زبي زبر زبك طيز طيزي عرص معرص خول مخنث لوطي ديوث عاهر عاهره مومس قحاب منيك انيكك نياك
  خرا خراء سكس سكسي بورنو ابنالكلب ابنكلب بنتالكلب ابنالحرام ابنحرام ابنالزنا هتلر
  نيكامك نيكاختك كسم كسها طيزها زبري يلعندينك ينعلدينك`);

/** They claim to run the site wherever they stand. */
export const STAFF_TITLES = list(`
  admin admins administrator administrators sysadmin moderator moderators webmaster customerservice
  ادمن ادمين ادمنز مودريتور خدمهالعملاء`);

/** They claim it only beside the site's name, or with no other word: a school has its own staff, and Musharraf is a name. */
export const STAFF_HINTS = list(`
  staff support official owner mod mods system security manager management administration helpdesk
  مدير مديره مشرف مشرفه مشرفين مسؤول مسئول مسؤوله اداره دعم رسمي مالك صاحب نظام مراقب`);

/** Of those, the ones that are also given names, and so may stand alone. */
export const GIVEN_NAMES = list('مالك صاحب نظام رسمي');

export const SITE_WORDS = list('dorak site website دورك موقع');
export const FILLERS = list(
  'team فريق the of real super head tech technical customer account game games عام فني حساب العاب لعبه',
);
