// These are common names, and the usual words of nicknames and titles. None is ever the rude part of a name. The
// list is model-labelled.
export const ORDINARY_WORDS = `
محمد أحمد محمود مصطفى علي عمر عثمان حسن حسين خالد سعيد سعد سالم سليم سليمان سلمان صالح يوسف إبراهيم إسماعيل موسى عيسى
يحيى زكريا داود آدم نوح يونس هارون أيوب طارق زياد ياسر ناصر منصور فهد فيصل تركي بندر نايف ماجد وليد سامي رامي هاني كريم
عادل جمال كمال بلال حمزة عباس جعفر مهدي زيد أنس أمين أيمن باسم تامر جابر حامد حمد راشد رشيد سمير شريف صلاح عامر عمار
عمرو فارس فادي قاسم مازن مالك مروان معاذ نبيل هشام وائل ياسين ريان سلطان عبد الله عبدالله الرحمن عبدالرحمن العزيز
عبدالعزيز الدين أبو ابن بنت فاطمة عائشة خديجة مريم زينب ليلى سارة نور نورة هدى منى سلمى ريم رنا دينا هند أمل أسماء
إيمان آية جنى جميلة حنان دعاء رانيا رقية زهراء سعاد سمر شيماء عبير غادة لمى لينا ملك مها نادية ندى هبة هالة ياسمين يارا
حداد نجار خطيب خوري حربي عتيبي قحطاني شمري غامدي زهراني دوسري مطيري عنزي مصري سيد شيخ حاج خليل
لاعب بطل ملك نجم صقر أسد صغير كبير كأس بطولة دوري صف فصل مدرسة نادي عائلة أصدقاء أول ثاني ثالث رابع خامس سادس
شطرنج أربعة إكس نيم ذاكرة كلمات رمضان عيد صيف جمعة
mohamed mohammed muhammad mohammad ahmed ahmad mahmoud mustafa ali omar osman hassan hasan hussein khaled khalid said
saeed saad salem salim saleh yusuf youssef yousef ibrahim ismail musa issa yahya adam tariq tarek ziad yasser nasser
fahad faisal majed walid sami rami hani karim adel jamal bilal hamza abbas zaid anas amin amir samir nabil hisham
abdullah abdul abu bin ibn bint fatima aisha khadija maryam mariam zainab layla leila laila sara sarah nour noor nora
huda mona salma reem rana dina hind amal asma aya lina maha nadia nada hala yasmin yara haddad khan khalil mansour
james john robert michael william david richard joseph thomas charles daniel matthew anthony mark paul peter pete
andrew george edward henry harry jack oliver noah leo max ben sam tom tim joe bob bill alex chris luke ryan jacob
ethan liam lucas oscar charlie mary patricia jennifer linda elizabeth susan jessica karen emma emily olivia sophia
sophie amelia isabella mia ava lily grace anna anne maria laura lucy kate hannah chloe zoe ella alice rose jane
smith jones brown johnson williams miller davis wilson taylor moore white clark lee martin garcia walker hall young
the and for big little super king queen player star team cup class year grade school club family friends open league
tournament arena swiss knockout championship chess connect four nim memory words weekly summer winter friday
`
  .trim()
  .split(/\s+/);
