// This list is model-labelled. Each line has an opening's moves, its English name and its Arabic name. An
// indented line is a variation of the opening above it, and gives only the moves that follow that opening's.
export const OPENING_LIST = `
e4 | King’s Pawn Opening | افتتاح بيدق الملك
e4 e5 | Open Game | اللعب المفتوح
e4 e5 Nf3 | King’s Knight Opening | افتتاح حصان الملك
e4 e5 Nf3 Nc6 Bb5 | Ruy Lopez | الافتتاح الإسباني
  a6 | Morphy Defence | دفاع مورفي
  a6 Bxc6 | Exchange Variation | تفريع التبادل
  a6 Ba4 Nf6 O-O Be7 | Closed Variation | التفريع المغلق
  a6 Ba4 Nf6 O-O Nxe4 | Open Variation | التفريع المفتوح
  a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5 | Marshall Attack | هجوم مارشال
  Nf6 | Berlin Defence | دفاع برلين
  d6 | Steinitz Defence | دفاع شتاينتز
  Bc5 | Classical Defence | الدفاع الكلاسيكي
  f5 | Schliemann Defence | دفاع شليمان
e4 e5 Nf3 Nc6 Bc4 | Italian Game | الافتتاح الإيطالي
  Bc5 | Giuoco Piano | جيوكو بيانو
  Bc5 d3 | Giuoco Pianissimo | جيوكو بيانيسيمو
  Bc5 c3 Nf6 d3 | Giuoco Pianissimo | جيوكو بيانيسيمو
  Bc5 d3 Nf6 | Giuoco Pianissimo | جيوكو بيانيسيمو
  Bc5 b4 | Evans Gambit | غامبيت إيفانز
  Be7 | Hungarian Defence | الدفاع المجري
  Nf6 | Two Knights Defence | دفاع الحصانين
  Nf6 Ng5 Bc5 | Traxler Counterattack | هجوم تراكسلر المضاد
  Nf6 Ng5 d5 exd5 Nxd5 Nxf7 | Fried Liver Attack | هجوم الكبد المقلي
e4 e5 Nf3 Nc6 d4 | Scotch Game | الافتتاح الاسكتلندي
  exd4 Bc4 | Scotch Gambit | الغامبيت الاسكتلندي
  exd4 Nxd4 Bc5 | Classical Variation | التفريع الكلاسيكي
  exd4 Nxd4 Nf6 | Schmidt Variation | تفريع شميت
e4 e5 Nf3 Nc6 Nc3 | Three Knights Game | افتتاح الأحصنة الثلاثة
e4 e5 Nf3 Nc6 Nc3 Nf6 | Four Knights Game | افتتاح الأحصنة الأربعة
  Bb5 | Spanish Variation | التفريع الإسباني
  d4 | Scotch Variation | التفريع الاسكتلندي
e4 e5 Nf3 Nc6 c3 | Ponziani Opening | افتتاح بونزياني
e4 e5 Nf3 Nf6 | Petrov’s Defence | الدفاع الروسي
  Nxe5 Nc6 | Stafford Gambit | غامبيت ستافورد
e4 e5 Nf3 d6 | Philidor Defence | دفاع فيليدور
e4 e5 Nf3 f5 | Latvian Gambit | الغامبيت اللاتفي
e4 e5 Nf3 f6 | Damiano Defence | دفاع داميانو
e4 e5 Nf3 d5 | Elephant Gambit | غامبيت الفيل
e4 e5 Nc3 | Vienna Game | افتتاح فيينا
  Nf6 f4 | Vienna Gambit | غامبيت فيينا
e4 e5 Bc4 | Bishop’s Opening | افتتاح الفيل
e4 e5 f4 | King’s Gambit | غامبيت الملك
e4 e5 f4 exf4 | King’s Gambit Accepted | غامبيت الملك المقبول
e4 e5 f4 Bc5 | King’s Gambit Declined | غامبيت الملك المرفوض
e4 e5 f4 d5 | Falkbeer Countergambit | غامبيت فالكبير المضاد
e4 e5 d4 | Centre Game | افتتاح الوسط
e4 e5 d4 exd4 c3 | Danish Gambit | الغامبيت الدنماركي
e4 e5 Qh5 | Wayward Queen Attack | هجوم الوزير المبكر
e4 c5 | Sicilian Defence | الدفاع الصقلي
  c3 | Alapin Variation | تفريع ألابين
  Nc3 | Closed Variation | التفريع المغلق
  Nc3 Nc6 f4 | Grand Prix Attack | هجوم الجائزة الكبرى
  d4 cxd4 c3 | Smith-Morra Gambit | غامبيت سميث مورا
  Nf3 Nc6 Bb5 | Rossolimo Variation | تفريع روسوليمو
  Nf3 d6 Bb5 | Moscow Variation | تفريع موسكو
  Nf3 d6 d4 cxd4 Nxd4 | Open Variation | التفريع المفتوح
  Nf3 Nc6 d4 cxd4 Nxd4 | Open Variation | التفريع المفتوح
  Nf3 e6 d4 cxd4 Nxd4 | Open Variation | التفريع المفتوح
  Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 | Najdorf Variation | تفريع نايدورف
  Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 | Dragon Variation | تفريع التنين
  Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6 | Scheveningen Variation | تفريع شيفينينغن
  Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 | Classical Variation | التفريع الكلاسيكي
  Nf3 Nc6 d4 cxd4 Nxd4 g6 | Accelerated Dragon | التنين المتسارع
  Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 | Sveshnikov Variation | تفريع سفيشنيكوف
  Nf3 e6 d4 cxd4 Nxd4 a6 | Kan Variation | تفريع كان
  Nf3 e6 d4 cxd4 Nxd4 Nc6 | Taimanov Variation | تفريع تايمانوف
e4 e6 | French Defence | الدفاع الفرنسي
  d4 d5 e5 | Advance Variation | تفريع التقدّم
  d4 d5 exd5 | Exchange Variation | تفريع التبادل
  d4 d5 Nd2 | Tarrasch Variation | تفريع تاراش
  d4 d5 Nc3 Bb4 | Winawer Variation | تفريع فيناور
  d4 d5 Nc3 Nf6 | Classical Variation | التفريع الكلاسيكي
  d4 d5 Nc3 dxe4 Nxe4 | Rubinstein Variation | تفريع روبنشتاين
e4 c6 | Caro-Kann Defence | دفاع كارو كان
  d4 d5 e5 | Advance Variation | تفريع التقدّم
  d4 d5 exd5 | Exchange Variation | تفريع التبادل
  d4 d5 exd5 cxd5 c4 | Panov Attack | هجوم بانوف
  d4 d5 Nc3 dxe4 Nxe4 Bf5 | Classical Variation | التفريع الكلاسيكي
  d4 d5 f3 | Fantasy Variation | تفريع الفانتازيا
  Nc3 d5 Nf3 | Two Knights Attack | هجوم الحصانين
e4 d5 | Scandinavian Defence | الدفاع الاسكندنافي
  exd5 Nf6 | Modern Variation | التفريع الحديث
  exd5 Qxd5 Nc3 Qa5 | Main Line | الخط الرئيسي
e4 Nf6 | Alekhine’s Defence | دفاع أليخين
e4 d6 | Pirc Defence | دفاع بيرتس
e4 d6 d4 Nf6 Nc3 g6 | Pirc Defence | دفاع بيرتس
  f4 | Austrian Attack | الهجوم النمساوي
  Nf3 | Classical Variation | التفريع الكلاسيكي
e4 g6 | Modern Defence | الدفاع الحديث
e4 g6 d4 Bg7 | Modern Defence | الدفاع الحديث
e4 Nc6 | Nimzowitsch Defence | دفاع نيمزوفيتش
e4 b6 | Owen’s Defence | دفاع أوين
d4 | Queen’s Pawn Opening | افتتاح بيدق الوزير
d4 d5 | Queen’s Pawn Game | لعب بيدق الوزير
d4 d5 c4 | Queen’s Gambit | غامبيت الوزير
  e5 | Albin Countergambit | غامبيت ألبين المضاد
  Nc6 | Chigorin Defence | دفاع تشيغورين
d4 d5 c4 dxc4 | Queen’s Gambit Accepted | غامبيت الوزير المقبول
d4 d5 c4 e6 | Queen’s Gambit Declined | غامبيت الوزير المرفوض
  Nc3 c5 | Tarrasch Defence | دفاع تاراش
  Nc3 Nf6 cxd5 | Exchange Variation | تفريع التبادل
  Nc3 Nf6 Nf3 | Three Knights Variation | تفريع الأحصنة الثلاثة
  Nc3 Nf6 Nf3 Bb4 | Ragozin Defence | دفاع راغوزين
  Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 | Orthodox Defence | الدفاع التقليدي
d4 d5 c4 e6 Nc3 Nf6 | Queen’s Gambit Declined | غامبيت الوزير المرفوض
d4 d5 c4 e6 Nf3 Nf6 | Queen’s Gambit Declined | غامبيت الوزير المرفوض
d4 d5 c4 c6 | Slav Defence | الدفاع السلافي
  cxd5 | Exchange Variation | تفريع التبادل
d4 d5 c4 c6 Nf3 Nf6 | Slav Defence | الدفاع السلافي
d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 | Semi-Slav Defence | الدفاع شبه السلافي
  e3 Nbd7 Bd3 dxc4 Bxc4 b5 | Meran Variation | تفريع ميران
d4 d5 Bf4 | London System | نظام لندن
d4 Nf6 Bf4 | London System | نظام لندن
d4 d5 Nf3 Nf6 Bf4 | London System | نظام لندن
d4 Nf6 Nf3 e6 Bf4 | London System | نظام لندن
d4 Nf6 Nf3 g6 Bf4 | London System | نظام لندن
d4 d5 Nc3 Nf6 Bf4 | Jobava London System | نظام لندن جوبافا
d4 d5 Nf3 Nf6 e3 | Colle System | نظام كولي
d4 d5 e4 | Blackmar-Diemer Gambit | غامبيت بلاكمار ديمر
d4 Nf6 | Indian Defence | الدفاع الهندي
d4 Nf6 Bg5 | Trompowsky Attack | هجوم ترومبوفسكي
d4 Nf6 Nf3 e6 Bg5 | Torre Attack | هجوم توري
d4 Nf6 c4 e6 g3 | Catalan Opening | الافتتاح الكتالوني
d4 Nf6 c4 e6 Nf3 d5 g3 | Catalan Opening | الافتتاح الكتالوني
d4 Nf6 c4 e6 Nc3 Bb4 | Nimzo-Indian Defence | دفاع نيمزو الهندي
  Qc2 | Classical Variation | التفريع الكلاسيكي
  e3 | Rubinstein Variation | تفريع روبنشتاين
  a3 | Sämisch Variation | تفريع زيميش
d4 Nf6 c4 e6 Nf3 b6 | Queen’s Indian Defence | دفاع الوزير الهندي
d4 Nf6 c4 e6 Nf3 Bb4 | Bogo-Indian Defence | دفاع بوغو الهندي
d4 Nf6 c4 g6 | King’s Indian Defence | دفاع الملك الهندي
  Nc3 Bg7 e4 d6 Nf3 O-O Be2 | Classical Variation | التفريع الكلاسيكي
  Nc3 Bg7 e4 d6 f3 | Sämisch Variation | تفريع زيميش
  Nc3 Bg7 e4 d6 f4 | Four Pawns Attack | هجوم البيادق الأربعة
  Nf3 Bg7 g3 | Fianchetto Variation | تفريع الفيانكيتو
d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 | King’s Indian Defence | دفاع الملك الهندي
d4 Nf6 c4 g6 Nc3 d5 | Grünfeld Defence | دفاع غرونفيلد
  cxd5 Nxd5 | Exchange Variation | تفريع التبادل
d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d5 | Grünfeld Defence | دفاع غرونفيلد
d4 Nf6 c4 d6 | Old Indian Defence | الدفاع الهندي القديم
d4 Nf6 c4 c5 | Benoni Defence | دفاع بينوني
d4 Nf6 c4 c5 d5 e6 | Modern Benoni | دفاع بينوني الحديث
d4 Nf6 c4 c5 d5 b5 | Benko Gambit | غامبيت بنكو
d4 Nf6 c4 e5 | Budapest Gambit | غامبيت بودابست
d4 c5 | Old Benoni | دفاع بينوني القديم
d4 e5 | Englund Gambit | غامبيت إنغلوند
d4 f5 | Dutch Defence | الدفاع الهولندي
  g3 Nf6 Bg2 g6 | Leningrad Variation | تفريع لينينغراد
  g3 Nf6 Bg2 e6 Nf3 d5 | Stonewall Variation | تفريع الجدار الحجري
  e4 | Staunton Gambit | غامبيت ستونتون
d4 e6 c4 f5 | Dutch Defence | الدفاع الهولندي
c4 | English Opening | الافتتاح الإنجليزي
  e5 | Reversed Sicilian | الصقلي المعكوس
  c5 | Symmetrical Variation | التفريع المتناظر
  Nf6 | Anglo-Indian Defence | الدفاع الأنجلو هندي
Nf3 | Zukertort Opening | افتتاح زوكرتورت
Nf3 d5 c4 | Réti Opening | افتتاح ريتي
Nf3 d5 g3 | King’s Indian Attack | هجوم الملك الهندي
f4 | Bird’s Opening | افتتاح بيرد
  e5 | From’s Gambit | غامبيت فروم
b3 | Nimzo-Larsen Attack | هجوم نيمزو لارسن
b4 | Polish Opening | الافتتاح البولندي
g3 | King’s Fianchetto Opening | افتتاح فيانكيتو الملك
g4 | Grob’s Attack | هجوم غروب
Nc3 | Van Geet Opening | افتتاح فان خيت`;
