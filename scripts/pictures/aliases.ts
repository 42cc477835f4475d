// The words that a first course uses for pictures which CLDR calls something else. They are
// model-labelled. The starter topics' words count too.

/** By language, `ID=word,word` with a space or a line between entries. `_` stands for a space. */
export const ALIASES: Readonly<Record<string, string>> = {
  en: `sun=sunny cloud=cloudy cloud-with-rain=rainy cloud-with-snow=snowy wind-face=windy fog=foggy
    cloud-with-lightning-and-rain=storm,stormy,thunderstorm crescent-moon=moon deciduous-tree=tree
    tulip=flower leaf-fluttering-in-wind=leaf,leaves globe-showing-europe-africa=earth,globe,world
    water-wave=sea,ocean beach-with-umbrella=beach desert-island=island rock=stone
    soccer-ball=football,soccer,ball ping-pong=table_tennis teddy-bear=teddy puzzle-piece=puzzle,jigsaw
    wrapped-gift=gift,present game-die=dice musical-keyboard=piano musical-notes=music
    framed-picture=picture,painting light-bulb=light,bulb flashlight=torch wastebasket=bin
    mobile-phone=mobile,smartphone,cell_phone handbag=bag package=box,parcel money-bag=money
    kitchen-knife=knife bathtub=bath house=home convenience-store=shop,store
    department-store=supermarket cityscape=city motorway=road metro=subway,underground
    sailboat=boat airplane=aeroplane kick-scooter=scooter fire-engine=fire_truck
    billed-cap=cap necktie=tie jeans=trousers,pants coat=jacket socks=sock gloves=glove
    running-shoe=trainer,sneaker womans-sandal=sandal one-piece-swimsuit=swimsuit
    hamburger=burger french-fries=fries,chips green-salad=salad pot-of-food=soup candy=sweets
    cookie=biscuit doughnut=donut beverage-box=juice hot-beverage=coffee honey-pot=honey
    steaming-bowl=noodle spaghetti=pasta pancakes=pancake grapes=grape cherries=cherry
    peanuts=peanut beans=bean pea-pod=pea ear-of-corn=corn,sweetcorn leafy-green=cabbage,lettuce
    eggplant=aubergine jack-o-lantern=pumpkin cut-of-meat=beef,steak
    chicken=hen baby-chick=chick honeybee=bee lady-beetle=ladybird,ladybug hippopotamus=hippo
    rhinoceros=rhino sauropod=dinosaur turtle=tortoise chipmunk=squirrel dog-face=puppy
    cat-face=kitten mouse=mice foot=feet tooth=teeth red-heart=heart mouth=lips
    old-woman=grandma,grandmother old-man=grandpa,grandfather health-worker=doctor
    police-officer=policeman,police firefighter=fireman cook=chef student=pupil
    person-with-crown=king santa-claus=santa,father_christmas
    smiling-face-with-smiling-eyes=happy slightly-smiling-face=smile crying-face=sad
    angry-face=angry tired-face=tired fearful-face=scared,afraid astonished-face=surprised
    face-with-thermometer=ill,sick person-swimming=swimming person-running=running
    woman-dancing=dancing singer=singing person-biking=cycling skier=skiing,ski ice-skate=skating
    gb=uk,britain,the_uk us=usa,america,the_usa`,
  zh: `colour-red=红,红色的 colour-blue=蓝,蓝色的 colour-green=绿,绿色的 colour-yellow=黄,黄色的
    colour-orange=橙色的,橘色 colour-purple=紫,紫色的 colour-pink=粉红色,粉色的 colour-brown=棕色的,褐色
    colour-black=黑,黑色的 colour-white=白,白色的 colour-grey=灰色的 number-2=两 tangerine=橘子
    poultry-leg=鸡肉 tomato=番茄 mouse=老鼠 crescent-moon=月亮 deciduous-tree=树 tulip=花 sun=晴天
    cloud-with-rain=下雨 cloud-with-snow=下雪 bus=公共汽车 automobile=小汽车`,
  de: 'crescent-moon=Mond deciduous-tree=Baum tulip=Blume soccer-ball=Ball rabbit=Hase carrot=Möhre',
  fr: 'crescent-moon=lune deciduous-tree=arbre tulip=fleur',
  es: 'crescent-moon=luna deciduous-tree=árbol tulip=flor',
};

/** By language, the words for `NUMBERS` in their order. */
export const NUMBER_WORDS: Readonly<Record<string, string>> = {
  en: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred`,
  zh: `零 一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十 三十 四十 五十 六十
    七十 八十 九十 一百`,
  de: `null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
    sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig
    hundert`,
  fr: `zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
    dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante soixante-dix quatre-vingts
    quatre-vingt-dix cent`,
  es: `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta
    noventa cien`,
};

/** These are unfit for children, or are signs of the zodiac, which take the names of animals. */
export const LEFT_OUT =
  `middle-finger cigarette beer-mug clinking-beer-mugs wine-glass cocktail-glass
  tumbler-glass sake clinking-glasses bottle-with-popping-cork love-hotel bomb dagger coffin
  funeral-urn headstone slot-machine biting-lip no-one-under-eighteen bikini briefs pile-of-poo
  face-with-symbols-on-mouth sweat-droplets kiss-mark drop-of-blood aries taurus gemini cancer leo
  virgo libra scorpio sagittarius capricorn aquarius pisces ophiuchus`.split(/\s+/);
