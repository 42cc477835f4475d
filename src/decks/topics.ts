// The starter topics. Their words are model-written, and no teacher has checked them.
import { at } from '../core/list.ts';
import { builtInPicture, type Deck } from '../formats/decks/deck.ts';

export const TOPIC_LANGUAGES = ['en', 'zh', 'de', 'fr', 'es', 'ja'] as const;
export type TopicLanguage = (typeof TOPIC_LANGUAGES)[number];

/** A line has a picture's id, and then its word in each language. The first line is the title's. */
const TOPICS = [
  `eye|Body|身体|Körper|Le corps|El cuerpo|からだ
  eye|eye|眼睛|das Auge|l’œil|el ojo|め
  ear|ear|耳朵|das Ohr|l’oreille|la oreja|みみ
  nose|nose|鼻子|die Nase|le nez|la nariz|はな
  mouth|mouth|嘴|der Mund|la bouche|la boca|くち
  tooth|tooth|牙齿|der Zahn|la dent|el diente|は
  tongue|tongue|舌头|die Zunge|la langue|la lengua|した
  raised-hand|hand|手|die Hand|la main|la mano|て
  flexed-biceps|arm|胳膊|der Arm|le bras|el brazo|うで
  leg|leg|腿|das Bein|la jambe|la pierna|あし
  foot|foot|脚|der Fuß|le pied|el pie|あし
  index-pointing-up|finger|手指|der Finger|le doigt|el dedo|ゆび
  bone|bone|骨头|der Knochen|l’os|el hueso|ほね`,
  `colour-red|Colours|颜色|Farben|Les couleurs|Los colores|いろ
  colour-red|red|红色|rot|rouge|rojo|あか
  colour-blue|blue|蓝色|blau|bleu|azul|あお
  colour-green|green|绿色|grün|vert|verde|みどり
  colour-yellow|yellow|黄色|gelb|jaune|amarillo|きいろ
  colour-orange|orange|橙色|orange|orange|naranja|オレンジいろ
  colour-purple|purple|紫色|lila|violet|morado|むらさき
  colour-pink|pink|粉色|rosa|rose|rosa|ピンク
  colour-brown|brown|棕色|braun|marron|marrón|ちゃいろ
  colour-black|black|黑色|schwarz|noir|negro|くろ
  colour-white|white|白色|weiß|blanc|blanco|しろ
  colour-grey|grey / gray|灰色|grau|gris|gris|はいいろ`,
  `number-7|Numbers|数字|Zahlen|Les nombres|Los números|かず
  number-1|one|一|eins|un|uno|いち
  number-2|two|二|zwei|deux|dos|に
  number-3|three|三|drei|trois|tres|さん
  number-4|four|四|vier|quatre|cuatro|よん
  number-5|five|五|fünf|cinq|cinco|ご
  number-6|six|六|sechs|six|seis|ろく
  number-7|seven|七|sieben|sept|siete|なな
  number-8|eight|八|acht|huit|ocho|はち
  number-9|nine|九|neun|neuf|nueve|きゅう
  number-10|ten|十|zehn|dix|diez|じゅう
  number-11|eleven|十一|elf|onze|once|じゅういち
  number-12|twelve|十二|zwölf|douze|doce|じゅうに`,
  `sun-behind-cloud|Weather|天气|Wetter|La météo|El tiempo|てんき
  sun|sun|太阳|die Sonne|le soleil|el sol|たいよう
  cloud|cloud|云|die Wolke|le nuage|la nube|くも
  cloud-with-rain|rain|雨|der Regen|la pluie|la lluvia|あめ
  cloud-with-snow|snow|雪|der Schnee|la neige|la nieve|ゆき
  wind-face|wind|风|der Wind|le vent|el viento|かぜ
  high-voltage|lightning|闪电|der Blitz|l’éclair|el rayo|いなずま
  rainbow|rainbow|彩虹|der Regenbogen|l’arc-en-ciel|el arcoíris|にじ
  fog|fog|雾|der Nebel|le brouillard|la niebla|きり
  umbrella|umbrella|雨伞|der Regenschirm|le parapluie|el paraguas|かさ
  snowman|snowman|雪人|der Schneemann|le bonhomme de neige|el muñeco de nieve|ゆきだるま
  hot-face|hot|热|heiß|chaud|calor|あつい
  cold-face|cold|冷|kalt|froid|frío|さむい`,
  `backpack|Classroom|教室|Klassenzimmer|La classe|La clase|きょうしつ
  pen|pen|钢笔|der Stift|le stylo|el bolígrafo|ペン
  pencil|pencil|铅笔|der Bleistift|le crayon|el lápiz|えんぴつ
  crayon|crayon|蜡笔|der Wachsmalstift|le crayon de cire|el crayón|クレヨン
  straight-ruler|ruler|尺子|das Lineal|la règle|la regla|じょうぎ
  open-book|book|书|das Buch|le livre|el libro|ほん
  notebook|notebook|笔记本|das Heft|le cahier|el cuaderno|ノート
  backpack|schoolbag|书包|die Schultasche|le cartable|la mochila|かばん
  scissors|scissors|剪刀|die Schere|les ciseaux|las tijeras|はさみ
  chair|chair|椅子|der Stuhl|la chaise|la silla|いす
  desktop-computer|computer|电脑|der Computer|l’ordinateur|el ordenador|パソコン
  world-map|map|地图|die Landkarte|la carte|el mapa|ちず
  school|school|学校|die Schule|l’école|la escuela|がっこう`,
  `bread|Food|食物|Essen|La nourriture|La comida|たべもの
  bread|bread|面包|das Brot|le pain|el pan|パン
  cooked-rice|rice|米饭|der Reis|le riz|el arroz|ごはん
  egg|egg|鸡蛋|das Ei|l’œuf|el huevo|たまご
  cheese-wedge|cheese|奶酪|der Käse|le fromage|el queso|チーズ
  glass-of-milk|milk|牛奶|die Milch|le lait|la leche|ぎゅうにゅう
  droplet|water|水|das Wasser|l’eau|el agua|みず
  cut-of-meat|meat|肉|das Fleisch|la viande|la carne|にく
  steaming-bowl|noodles|面条|die Nudeln|les nouilles|los fideos|ラーメン
  birthday-cake|cake|蛋糕|der Kuchen|le gâteau|el pastel|ケーキ
  ice-cream|ice cream|冰淇淋|das Eis|la glace|el helado|アイスクリーム
  chocolate-bar|chocolate|巧克力|die Schokolade|le chocolat|el chocolate|チョコレート
  teacup-without-handle|tea|茶|der Tee|le thé|el té|おちゃ`,
  `red-apple|Fruit and vegetables|水果和蔬菜|Obst und Gemüse|Fruits et légumes|Frutas y verduras|くだものと やさい
  red-apple|apple|苹果|der Apfel|la pomme|la manzana|りんご
  banana|banana|香蕉|die Banane|la banane|el plátano|バナナ
  pear|pear|梨|die Birne|la poire|la pera|なし
  tangerine|orange|橙子|die Orange|l’orange|la naranja|オレンジ
  grapes|grapes|葡萄|die Trauben|le raisin|las uvas|ぶどう
  strawberry|strawberry|草莓|die Erdbeere|la fraise|la fresa|いちご
  watermelon|watermelon|西瓜|die Wassermelone|la pastèque|la sandía|すいか
  tomato|tomato|西红柿|die Tomate|la tomate|el tomate|トマト
  potato|potato|土豆|die Kartoffel|la pomme de terre|la patata|じゃがいも
  carrot|carrot|胡萝卜|die Karotte|la carotte|la zanahoria|にんじん
  onion|onion|洋葱|die Zwiebel|l’oignon|la cebolla|たまねぎ
  cucumber|cucumber|黄瓜|die Gurke|le concombre|el pepino|きゅうり`,
  `dog|Animals|动物|Tiere|Les animaux|Los animales|どうぶつ
  dog|dog|狗|der Hund|le chien|el perro|いぬ
  cat|cat|猫|die Katze|le chat|el gato|ねこ
  bird|bird|鸟|der Vogel|l’oiseau|el pájaro|とり
  fish|fish|鱼|der Fisch|le poisson|el pez|さかな
  horse|horse|马|das Pferd|le cheval|el caballo|うま
  cow|cow|奶牛|die Kuh|la vache|la vaca|うし
  pig|pig|猪|das Schwein|le cochon|el cerdo|ぶた
  ewe|sheep|绵羊|das Schaf|le mouton|la oveja|ひつじ
  rabbit|rabbit|兔子|das Kaninchen|le lapin|el conejo|うさぎ
  duck|duck|鸭子|die Ente|le canard|el pato|かも
  elephant|elephant|大象|der Elefant|l’éléphant|el elefante|ぞう
  monkey|monkey|猴子|der Affe|le singe|el mono|さる`,
  `t-shirt|Clothes|衣服|Kleidung|Les vêtements|La ropa|ふく
  t-shirt|T-shirt|T恤|das T-Shirt|le tee-shirt|la camiseta|ティーシャツ
  jeans|jeans|牛仔裤|die Jeans|le jean|los vaqueros|ジーンズ
  shorts|shorts|短裤|die Shorts|le short|los pantalones cortos|はんズボン
  dress|dress|连衣裙|das Kleid|la robe|el vestido|ワンピース
  coat|coat|外套|der Mantel|le manteau|el abrigo|コート
  socks|socks|袜子|die Socken|les chaussettes|los calcetines|くつした
  running-shoe|shoe|鞋|der Schuh|la chaussure|el zapato|くつ
  womans-boot|boot|靴子|der Stiefel|la botte|la bota|ブーツ
  womans-hat|hat|帽子|der Hut|le chapeau|el sombrero|ぼうし
  scarf|scarf|围巾|der Schal|l’écharpe|la bufanda|マフラー
  gloves|gloves|手套|die Handschuhe|les gants|los guantes|てぶくろ
  glasses|glasses|眼镜|die Brille|les lunettes|las gafas|めがね`,
  `house|At home|家里|Zu Hause|À la maison|En casa|いえの なか
  house|house|房子|das Haus|la maison|la casa|いえ
  door|door|门|die Tür|la porte|la puerta|ドア
  window|window|窗户|das Fenster|la fenêtre|la ventana|まど
  bed|bed|床|das Bett|le lit|la cama|ベッド
  couch-and-lamp|sofa|沙发|das Sofa|le canapé|el sofá|ソファ
  television|television / TV|电视|der Fernseher|la télévision|la televisión|テレビ
  telephone|telephone / phone|电话|das Telefon|le téléphone|el teléfono|でんわ
  key|key|钥匙|der Schlüssel|la clé|la llave|かぎ
  mantelpiece-clock|clock|钟|die Uhr|l’horloge|el reloj|とけい
  shower|shower|淋浴|die Dusche|la douche|la ducha|シャワー
  spoon|spoon|勺子|der Löffel|la cuillère|la cuchara|スプーン
  mirror|mirror|镜子|der Spiegel|le miroir|el espejo|かがみ`,
  `bus|Transport|交通工具|Verkehr|Les transports|El transporte|のりもの
  automobile|car|汽车|das Auto|la voiture|el coche|くるま
  bus|bus|公交车|der Bus|le bus|el autobús|バス
  bicycle|bike / bicycle|自行车|das Fahrrad|le vélo|la bicicleta|じてんしゃ
  train|train|火车|der Zug|le train|el tren|でんしゃ
  airplane|plane / airplane|飞机|das Flugzeug|l’avion|el avión|ひこうき
  ship|ship|轮船|das Schiff|le bateau|el barco|ふね
  taxi|taxi|出租车|das Taxi|le taxi|el taxi|タクシー
  delivery-truck|truck / lorry|卡车|der Lastwagen|le camion|el camión|トラック
  motorcycle|motorbike|摩托车|das Motorrad|la moto|la moto|バイク
  helicopter|helicopter|直升机|der Hubschrauber|l’hélicoptère|el helicóptero|ヘリコプター
  tractor|tractor|拖拉机|der Traktor|le tracteur|el tractor|トラクター
  rocket|rocket|火箭|die Rakete|la fusée|el cohete|ロケット`,
  `person-swimming|Things we do|动作|Was wir tun|Les actions|Las acciones|すること
  person-running|run|跑步|laufen|courir|correr|はしる
  person-walking|walk|走路|gehen|marcher|caminar|あるく
  person-swimming|swim|游泳|schwimmen|nager|nadar|およぐ
  woman-dancing|dance|跳舞|tanzen|danser|bailar|おどる
  singer|sing|唱歌|singen|chanter|cantar|うたう
  sleeping-face|sleep|睡觉|schlafen|dormir|dormir|ねる
  writing-hand|write|写字|schreiben|écrire|escribir|かく
  person-climbing|climb|攀爬|klettern|grimper|escalar|のぼる
  cook|cook|做饭|kochen|cuisiner|cocinar|りょうりする
  loudly-crying-face|cry|哭|weinen|pleurer|llorar|なく
  grinning-squinting-face|laugh|笑|lachen|rire|reír|わらう
  thinking-face|think|思考|denken|penser|pensar|かんがえる`,
];

export interface TopicWord {
  readonly picture: string;
  readonly words: Readonly<Record<TopicLanguage, string>>;
}

export interface Topic {
  readonly cover: TopicWord;
  readonly entries: readonly TopicWord[];
}

export function topics(): Topic[] {
  return TOPICS.map((text) => {
    const lines = text.split('\n').map((line): TopicWord => {
      const [picture = '', en = '', zh = '', de = '', fr = '', es = '', ja = ''] = line
        .trim()
        .split('|');
      return { picture, words: { en, zh, de, fr, es, ja } };
    });
    return { cover: at(lines, 0), entries: lines.slice(1) };
  });
}

/** Each word goes with its picture, which a screen reader names in the language `known`. */
export function topicDeck(topic: Topic, language: TopicLanguage, known: TopicLanguage): Deck {
  return {
    title: topic.cover.words[language],
    pairs: topic.entries.map(({ picture, words }) => ({
      a: { text: words[language] },
      b: { picture: builtInPicture(picture), name: words[known] },
    })),
    styles: { a: { language }, b: {} },
    credits: [],
  };
}
