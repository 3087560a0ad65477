// These are rude English words, grouped by how plainly each must appear in a name. The lists are model-labelled.
import { list, phrases } from './word-lists';

/** These are refused even inside a longer word. */
export const PARTS = list(`
    fuck fvck fcuk phuck fukk fuxk nigger nigga niqqa faggot fagot bitch biatch biotch cunt whore slut asshole arsehole
    cocksuck dickhead bullshit horseshit dipshit batshit apeshit blowjob handjob rimjob gangbang pornhub pornstar
    pornograph xvideos xhamster onlyfans cumshot jerkoff jackoff suckmy bigdick deeznuts wanker wanking masturbat
    ejaculat orgasm hentai pedophil paedophil douchebag heilhitler siegheil killyourself motherfuk mothafuk
    bytch beeyotch beyotch ballsack nutsack`);

const STEMS = list(
  'penis vagina pussy sexy boobie titties jizz dildos bastard bollock retarded hitler shitty shitter shitting skanky',
);

/** These are refused at the start of a word. Shital and Shittu are names, so "shit" needs a consonant after it. */
export const STARTS = [
  ...STEMS,
  ...phrases('shit', 'b c d f g k l m n p s w'),
  ...phrases('fukin', 'b c d f g h l m n p r s t w'),
];

/** These are refused only as a whole word, or joined to `COMPANIONS`, because each is part of some harmless word. */
export const WORDS = [
  ...STEMS,
  ...phrases(
    `shit shite shyt gobshite scrote tosspot pimp twat penis vagina pussy bastard arse ass azz dumbass jackass fatass boob porno rapist nigguh fag retard
     clit milf dildo wank tosser bellend knobhead prick douche skank thot turd anus scrotum testicle nipple boner
     pedo paedo nonce tranny shemale lesbo spaz spastic paki chink gook spic wetback raghead towelhead beaner
     idiot moron imbecile scumbag pervert perv molester btch sht fck fcker fuker fuq`,
    '- s',
  ),
  ...list(`
    asses assed pr0n mfer nignog chingchong godie suckit pussies tits titty tiddies sex sexy sexual horny piss pissed pissing pisser crap crappy bollocks jizz rape raped
    raping incest nudes bdsm xnxx fcking fuking fukin fkn mofo stfu gtfo wtf kys kkk hitler nazis neonazi whitepower`),
  ...phrases('fuk fak fuc fck phuk', 'you off'),
  ...phrases('fck phuk', 'u'),
  ...phrases('kill hang', 'urself yourself'),
  ...phrases('big hairy my ur your suck lick', 'balls'),
  ...phrases('hooker', 'forhire 4hire'),
  ...phrases('screw damn', 'you u'),
  // These are jokes in the shape of a name. Those that somebody really has, such as Mike Hunt, are left out.
  ...list('mikeoxlong hughjass hughjanus dixienormous'),
  ...phrases('is ur youre youare your so', 'gay'),
  ...phrases('kill gas hate ihate deathto', '- all the', 'jews muslims arabs christians blacks gays'),
  ...list(
    'gotohell goddamn goddammit sodomy erotic erotica orgy orgies condom brothel nympho fetish smutty whorish sexting sexiest schlong poofter faggy darkie darkies bugger yousuck',
  ),
];

/** Each is also a name or an everyday word, and is refused only beside another word of this file. */
export const AMBIGUOUS = list(
  'dick dicks cock cocks cum butt tit anal porn knob nazi coon kike dyke homo hoe hooker',
);

/** These are refused only when they are the whole name. */
export const ALONE = list('porn anal cum cock cocks dicks kunt stupid sperm homo');

/** Rude compounds are made with these words. None is a common name. */
export const COMPANIONS = list(`
  big huge tiny small fat dumb stupid dirty smelly hairy ugly hot wet my ur your mother mutha momma mom mum holy
  bull horse dog donkey eat eats lick licks suck sucks kiss kick smart bad lazy piece pieceof sonofa ilove free
  head heads face hole holes bag bags hat wipe wad stain weed brain breath sucker licker eater lover muncher kisser
  slayer master monster machine plug crack cheeks sack nugget waffle dumpster off tard boy girl pic pics video videos
  sucka eata licka limp lard half cheese less womble bucket beads munch jockey guzzler gobbler addict rider pump
  goblin licking sucking eating sniffer fart pounder destroyer clown`);

/** These endings let a word with a space in it be read to its end, as in Fu cker. */
export const ENDINGS = list('s es er ers ed ing in y e ion');
