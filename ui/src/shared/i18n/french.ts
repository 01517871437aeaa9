/** A variable's name has no accents. These words, which are common in such names, get theirs back. */
const ACCENTED =
  `prénom numéro référence créneau créneaux téléphone réparation pièce état médecin durée année début délai détail
  quantité résultat réponse réservation société catégorie journée arrivée départ échéance crédit débit période
  matériel modèle première dernière spécialité âge coût dépôt opération expédition dépannage clé étape étage unité
  véhicule créance électricité énergie sécurité activité priorité disponibilité identité qualité thème problème
  système numérique prévu prévue récent détenteur bénéficiaire règlement règle réduction dépense enquête requête`.split(
    /\s+/,
  );
const BY_LETTERS = new Map(
  ACCENTED.map((word) => [word.normalize("NFD").replace(/\p{M}/gu, ""), word]),
);

export function withAccents(words: string): string {
  return words.replace(/\p{L}+?(?=s?(?!\p{L}))/gu, (word) => BY_LETTERS.get(word) ?? word);
}

/** What parsers and the system say comes in English. Each is known by how it starts. */
const DETAILS: [english: string, french: string][] = [
  ["EOF while parsing", "le texte s’arrête trop tôt"],
  ["expected `,` or", "il manque une virgule, ou un crochet ou une accolade pour refermer"],
  ["expected `:`", "il manque deux-points"],
  ["expected value", "il manque une valeur"],
  ["expected ident", "un texte s’écrit entre guillemets droits"],
  ["key must be a string", "un nom s’écrit entre guillemets droits"],
  ["invalid type", "cette valeur n’est pas du bon type"],
  ["invalid escape", "une barre oblique inverse est mal suivie"],
  ["invalid number", "un nombre est mal écrit"],
  ["control character", "un texte contient un saut de ligne ou un caractère de contrôle"],
  ["trailing comma", "il y a une virgule de trop"],
  ["trailing characters", "il y a du texte après la fin"],
  ["empty host", "il manque le nom du serveur"],
  ["invalid port number", "le port est invalide"],
  ["invalid international domain name", "le nom du serveur est invalide"],
  ["invalid IPv", "l’adresse IP est invalide"],
  ["Permission denied", "l’accès est refusé"],
  ["No such file or directory", "ce fichier ou ce dossier n’existe pas"],
  ["Is a directory", "c’est un dossier"],
  ["Not a directory", "ce n’est pas un dossier"],
  ["No space left on device", "le disque est plein"],
  ["Read-only file system", "le disque est en lecture seule"],
  ["Address already in use", "cette adresse est déjà prise"],
  ["Connection reset by peer", "le serveur a coupé la connexion"],
  ["Broken pipe", "le serveur a coupé la connexion"],
  [
    "connection closed before message completed",
    "la connexion a été fermée avant la fin de la réponse",
  ],
  ["end of file before message length reached", "la réponse s’arrête trop tôt"],
  ["Network is unreachable", "le réseau est inaccessible"],
  ["No route to host", "le serveur est inaccessible"],
];

/** What a schema says of a value, which comes first. */
const FINDINGS: [english: RegExp, french: string][] = [
  [/ does not match (".*")$/, " ne suit pas le motif $1"],
  [/ is shorter than (\d+) characters?$/, " a moins de $1 caractères"],
  [/ is longer than (\d+) characters?$/, " a plus de $1 caractères"],
  [/ is less than the minimum of (\S+)$/, " est sous le minimum de $1"],
  [/ is greater than the maximum of (\S+)$/, " dépasse le maximum de $1"],
];

export function detailInFrench(detail: string): string {
  const finding = FINDINGS.find(([english]) => english.test(detail));
  if (finding) return detail.replace(...finding);
  return DETAILS.find(([english]) => detail.startsWith(english))?.[1] ?? detail;
}
