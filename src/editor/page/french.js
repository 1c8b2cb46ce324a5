// French for the messages of the pipeline that the editor's users meet. Any other is shown in English.

/** Each `#` stands for a name or a number, which `$1`, `$2`... put back. */
const MESSAGES = {
  "Rondel has stopped": "Rondel est arrêté",
  "the browser cannot read this file": "le navigateur ne peut pas lire ce fichier",
  "it is larger than 100 MB": "ce fichier dépasse 100 Mo",
  "save a smaller copy of the file": "enregistrez-en une copie plus petite",
  "it is already in the deck": "ce symbole est déjà dans le jeu",
  "a symbol needs a name": "un symbole doit avoir un nom",
  'another symbol is called "#"': "un autre symbole s’appelle « $1 »",
  "choose another name": "choisissez un autre nom",
  "this takes one picture": "il faut ici une seule image",
  "choose an SVG, PNG or JPEG file": "choisissez un fichier SVG, PNG ou JPEG",
  "this is not a picture that Rondel can read": "ce n’est pas une image que Rondel sait lire",
  "use PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG":
    "utilisez PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF ou SVG",
  "this # picture is damaged, or of a rare kind (#)": "cette image $1 est abîmée, ou d’un type rare",
  "if a photo viewer opens it, save it from there as JPEG or PNG":
    "si une visionneuse l’ouvre, enregistrez-la en JPEG ou en PNG",
  "this # picture is truncated: its end is missing": "cette image $1 est tronquée : il en manque la fin",
  "copy or download it again": "copiez-la ou téléchargez-la de nouveau",
  "this # picture needs a converter, and this computer has none":
    "cette image $1 demande un convertisseur, et cet ordinateur n’en a pas",
  "open it in a photo viewer and save it as JPEG or PNG":
    "ouvrez-la dans une visionneuse et enregistrez-la en JPEG ou en PNG",
  "#is wholly transparent, so it would print blank": "tout y est transparent : rien ne s’imprimerait",
  "export it again with its layers showing, or leave it out":
    "exportez l’image avec ses calques visibles, ou passez-vous-en",
  "this SVG would print blank: #": "ce SVG ne dessine rien de visible",
  "open it in a browser; #":
    "ouvrez-le dans un navigateur : ses formes sont peut-être masquées ou hors de la page",
  "this file is empty": "ce fichier est vide",
  "copy it again; if it is kept in the cloud, download it first":
    "copiez-le de nouveau ; s’il est dans le cloud, téléchargez-le d’abord",
  "this is a web page, not a picture": "c’est une page web, et non une image",
  "in the browser, right-click the picture itself and save that":
    "dans le navigateur, faites un clic droit sur l’image pour l’enregistrer",
  "it draws nothing": "ce fichier ne dessine rien",
  "open it to check, and remove or replace it": "ouvrez-le pour vérifier, puis retirez-le ou remplacez-le",
  "the deck is made without it": "le jeu est fait sans ce fichier",
  "there are no pictures or words in it": "il ne contient ni images ni mots",
  "the zip cannot be read: #": "ce zip est illisible",
  "unpack it, and give Rondel the folder": "décompressez-le, puis déposez le dossier",
  "the pictures in this inner folder are not used": "les images de ce sous-dossier ne sont pas utilisées",
  "to use them, put them beside the others": "pour les utiliser, placez-les à côté des autres",
  "left out, because it is a copy of #": "écarté, car c’est une copie de $1",
  "Rondel does not read a spreadsheet's own file": "Rondel ne lit pas le format propre d’un tableur",
  "use Save As or Export, and choose CSV": "enregistrez-le ou exportez-le en CSV",
  "this list names picture files, which a page cannot fetch":
    "cette liste nomme des images qu’une page ne peut pas aller chercher",
  "add the pictures themselves, or start Rondel with: #": "ajoutez les images elles-mêmes, ou lancez : $1",
  "it has changed since this project took a copy of it": "la source a changé depuis que ce projet l’a copiée",
  "add what is new in the editor, or start afresh with #":
    "ajoutez les nouveautés ici, ou recommencez avec $1",
  'no font has "#" (#), in the word "#"': "aucune police n’a « $1 » ($2), dans le mot « $3 »",
  'no font has "#", in the title "#"': "aucune police n’a « $1 », dans le titre « $2 »",
  '"#" and "#" look alike, and players may take one for the other':
    "« $1 » et « $2 » se ressemblent, et les joueurs risquent de les confondre",
  "replace or remove one of them": "remplacez ou retirez l’un des deux",
  "it is so close to the card's colour that it will hardly show":
    "sa couleur est si proche de celle de la carte qu’on le verra à peine",
  "darken it, replace it, or choose another --background": "foncez-le, remplacez-le, ou changez --background",
  "it will look blurred, # (# dpi)": "l’image sera floue : à sa plus grande taille, elle n’a que $2 ppp",
  "use pictures whose subject is # pixels across or more, or crop them less":
    "prenez une image dont le sujet fait au moins $1 pixels, ou recadrez-la moins",
  "nothing stands on a plain background here, so it is framed instead of cut out":
    "rien ne se détache ici sur un fond uni : l’image est encadrée au lieu d’être détourée",
  "remove the background in a photo editor and save it as PNG":
    "retirez le fond dans un logiciel de retouche, et enregistrez l’image en PNG",
  "it will be too small on some cards, # (# mm)": "ce symbole sera trop petit sur certaines cartes ($2 mm)",
  "# will be too small on some cards, #: #": "ces symboles seront trop petits sur certaines cartes : $3",
  "use --paper card": "choisissez --paper card",
  "or a --size that comes to # mm or less with its bleed":
    "ou réduisez --size à $1 mm au plus, fond perdu compris",
  "use a larger --size, a smaller --size-ratio or fewer symbols a card#":
    "augmentez --size, ou réduisez --size-ratio ou --per-card",
  "no symbol has a second face, so the two piles will look the same":
    "aucun symbole n’a de seconde face : les deux piles seront semblables",
  "the sheets have no room for the ruler, so measure a card to check the scale":
    "la règle ne tient pas sur les feuilles : mesurez une carte pour vérifier l’échelle",
  "use a larger --printer-margin, or --no-ruler": "augmentez --printer-margin",
  "two pinned symbols would be too close": "deux symboles épinglés seraient trop proches",
  "move it further away, or unpin the other": "éloignez-le, ou libérez l’autre",
  "the pinned symbols leave no room for the others":
    "les symboles épinglés ne laissent pas de place aux autres",
  "make one smaller, or unpin one": "réduisez-en un, ou libérez-en un",
  "# symbols do not fit on a card of # mm with a gap of # mm and a margin of # mm":
    "$1 symboles ne tiennent pas sur une carte de $2 mm avec un écart de $3 mm et une marge de $4 mm",
  "use a smaller --gap, --margin or --size-ratio, #":
    "réduisez --gap, --margin ou --per-card, ou augmentez --size",
  "a card of # mm, bleed included, does not fit in the # mm that can be printed on this paper":
    "une carte de $1 mm, fond perdu compris, ne tient pas dans les $2 mm imprimables de ce papier",
  "a card of # is too small": "une carte de $1 est trop petite",
  "give 10mm or more; #": "donnez au moins 10 mm ; pour une autre unité, écrivez 8,5cm ou 3,5in",
  "a # has one size, not a width and a height":
    "cette forme a une seule dimension, et non une largeur et une hauteur",
  "use --size #, or --shape rectangle": "écrivez $1, ou choisissez le rectangle",
  "corners of # mm do not fit this card": "des coins de $1 mm ne tiennent pas sur cette carte",
  '"#" is not a length': "« $1 » n’est pas une longueur",
  "write a number and mm, cm, in or pt, such as 85mm or 3.5in":
    "écrivez un nombre suivi de mm, cm, in ou pt, comme 85mm",
  '"#" is not a whole number of 0 or more': "« $1 » n’est pas un nombre entier",
  "write digits only, such as 8": "écrivez seulement des chiffres, comme 8",
  "# is out of range": "$1 est hors limites",
  "give a value from # to #": "donnez une valeur de $1 à $2",
  "# symbols a card give # cards at most, not #":
    "$1 symboles par carte donnent au plus $2 cartes, et non $3",
  "# need # symbols, and there # only #": "ce jeu demande $2 symboles, et il n’y en a que $4",
  "or fill the shortfall with built-in symbols: #": "ou complétez avec des symboles intégrés",
  "--per-card # --shared # gives # cards from # symbols":
    "$1 symboles par carte, dont $2 en commun, donnent $3 cartes avec $4 symboles",
  "there is no # deck with #": "ce jeu n’existe pas avec $2",
  "past the limit on #, which is # #": "la limite de $2 est dépassée ($1)",
};

const PATTERNS = Object.entries(MESSAGES).map(([english, french]) => {
  const pattern = english.replace(/[.()]/g, "\\$&").replaceAll("#", "(.*?)");
  return { pattern: new RegExp(`^${pattern}$`), french };
});

/** @param {string} message */
export function inFrench(message) {
  const found = PATTERNS.find(({ pattern }) => pattern.test(message));
  return found ? message.replace(found.pattern, found.french) : message;
}
