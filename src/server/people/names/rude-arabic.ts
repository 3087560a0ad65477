// These are rude words of the main Arabic dialects, in Arabic and in Latin letters. The lists are model-labelled.
import { list, phrases } from './word-lists';

/** These words say whom a curse is aimed at. */
const KIN = 'امك امكم امه امها اختك خواتك ابوك ابوكم اهلك عرضك مرتك ربك دينك';
const LATIN_KIN = `
  omak omek omik omk ommak ommek ommik ommk umak umk ummak ummek emak emek emmak emmek emk imak immak amak mok
  okhtak okhtek ukhtak ekhtak ekhtek ikhtak o5tak e5tak u5tak`;
const CHILD_OF = 'ابن بنت ولد اولاد ولاد عيال اخو يابن ياابن يابنت ياولد';

/** These are refused even inside a longer word. */
export const PARTS = [
  ...phrases(
    '- ال يا',
    `شرموط شراميط شرمطه منيوك منايك متناك كسمك كسختك كسامك كساختك طيزك قحبه كحبه ينعلدين يلعندين انيكك معرصين`,
  ),
  ...phrases('shar char cher sher', 'moot mout mut mot'),
  ...phrases('kos kus kess koss kuss', 'omak ommak omk emak emmak okhtak ekhtak'),
];

/** These are refused only as whole words. */
export const WORDS = [
  // With the article these would be family names, such as الزبري, so they do not take it.
  ...phrases(
    '- يا',
    `كس زب زبر زبي زبري زبك زبرك زبها طيزي طيزه طيزها كسي كسك كسها كسم كسمين كسخت ايرك عيري طز زق احا تفو تفوو
     قواد هنيكك تناك اغبي نيكني ينيك تنيك نكتك نيكه ممحون ممحونه بزاز بزازك طبون زبوبه`,
  ),
  ...phrases(
    '- يا ال يال ياال',
    `طيز طياز عرص عرصه معرص خول خولات مخنث مخانيث خنيث لوطي ديوث عاهر عاهره عواهر مومس قحاب قحب منيك نياك منيوچ منيوج
     خرا خراء خري سكس سكسي بورنو اباحي هتلر قواده كواد بضان بعبوص شرموت سافل سافله حقير حقيره وسخ وسخه
     منحط نجس داعر داعره دعاره زانيه سحاقيه لواط عهر تنايك اباحيه استمناء اغتصاب مغتصب بظر نغل نذل وغد ملعون غبي غبيه`,
  ),
  ...phrases('كس طيز نيك انيك ناك زبيفي ايريب ايريفي عيرب عيرفي', KIN),
  ...phrases('يلعن ينعل لعن نعل العن يحرق', `${KIN} ابو بوك والديك شكلك روحك شرفك`),
  ...phrases(
    CHILD_OF,
    '- ال',
    'كلب كلبه كلاب حرام زنا حمار جزمه وسخه لبوه خنزير شرموطه عرص زانيه هبله صرمه نعال',
  ),
  ...phrases(
    'يا انت انتي',
    'كلب كلبه حمار حماره حيوان خنزير جحش تيس بغل بقره زباله اهبل تافه واطي قذر متخلف معفن زامل لبوه شاذ',
  ),
  ...phrases('ابن بنت ولاد', 'ستين الستين', 'كلب جزمه'),
  ...phrases('اير عير ايري عيري', 'بيك فيك بوجهك بامك باختك'),
  ...phrases('حمار كلب خنزير', 'كبير ابن'),
  ...phrases('كل كول اكل', 'خرا زق تبن هوا'),
  ...list(
    'يلعنك يلعنكم روحموت ينعلك لعنهاللهعليك يخرببيتك اللهياخذك اللهياخدك تفعليك تفوعليك طزفيك ايريفيك نيكمك مصزبي',
  ),

  ...list(`
    3ars 3rs m3ars m3arras sharameet sharamit kosomen niquetamere m3aras mo3aras 5awal khawal khwal 5wal manyak manyok manyook manyouk manyuk manyoke mnyok
    teez 6eez 6ez tizak teezak teezi zebi zebbi zebby zeby zobr zobri zobry zubbi zobi zabr
    ayri ayreh 5ara 5ra khra a7a a77a kosom kosm ksmk ksomk dayouth dayooth dayoos mo5anath mokhanath nikni`),
  ...phrases('q k g 9', 'ahba a7ba ahbe a7be ahbah a7bah ahbeh a7beh'),
  ...phrases('met mit mt', 'nak naka naak'),
  ...phrases('kos cos kus kes kis ks koss kuss kess kiss nik neek nek', LATIN_KIN),
  ...phrases(
    'yel yil yal yen yin in',
    '3an an',
    'abook abouk abuk abok dinak deenak dinek rabak rabbak omak ommak',
  ),
  ...phrases(
    'ibn ebn bint bent yabn weld wald',
    '- el al il l',
    'kalb kelb haram 7aram wes5a weskha wiskha himar 7mar',
  ),
  ...phrases(
    'ya',
    'kalb kelb hmar 7mar homar 7omar himar 7imar hayawan 7ayawan 7aywan khara khanzir 5anzeer wese5 weskh wisikh zamel',
  ),
  ...phrases('kos kus koss kuss kess', 'omm emm omel ommel'),
  ...phrases('kol kul koul', 'khara 5ara zag zaq'),
  ...phrases('ayre ayri airi eyre eri', 'feek fik fek'),
  ...phrases('toz tozz tuz tfo tfou tfu tfeh', 'feek fik 3alek 3aleik 3lik alek'),
];

/** Each is harmless in a longer name, such as حمار وحشي, and is refused as the whole of one. */
export const ALONE = list(
  'كلب كلبه حمار حماره خنزير جحش حيوان زباله اهبل متخلف شاذ زنا زاني لقيط كافر زنجي khara kalb hmar 7mar 7omar',
);

export const ENDINGS = list('ه ات ين a ah e eh');
