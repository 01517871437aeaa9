import type { Strings } from "../../shared/i18n/strings";

export const credentials = {
  "credentials.title": { en: "Credentials", fr: "Identifiants" },
  "credentials.one": { en: "Credential", fr: "Identifiant (credential)" },
  "credentials.new": { en: "New credential", fr: "Nouvel identifiant" },
  "credentials.intro": {
    en: "A secret never enters the project file, cannot be read back here, and is sent only to the addresses that you allow.",
    fr: "Un secret n’entre jamais dans le fichier du projet, ne peut pas être relu ici et n’est envoyé qu’aux adresses que vous autorisez.",
  },
  "credentials.empty": { en: "No credential yet", fr: "Pas encore d’identifiant" },
  "credentials.emptyText": {
    en: "A credential names a token, a password or an API key. Create one here, or type the secret while you edit a tool.",
    fr: "Un identifiant désigne un jeton, un mot de passe ou une clé d’API. Créez-en un ici, ou saisissez le secret en modifiant un outil.",
  },
  "credentials.label": { en: "Credential name", fr: "Nom de l’identifiant" },
  "credentials.secret": { en: "Secret", fr: "Secret" },
  "credentials.toKeyring": { en: "Goes to the keyring", fr: "Ira dans le trousseau" },
  "credentials.toMemory": {
    en: "In memory only, until you quit",
    fr: "En mémoire seulement, jusqu’à la fermeture",
  },
  "credentials.forEnvironment": {
    en: "This secret is for {{environment}}. Each environment has its own.",
    fr: "Ce secret vaut pour {{environment}}. Chaque environnement a le sien.",
  },
  "credentials.store": { en: "Store", fr: "Enregistrer" },
  "credentials.keep": { en: "Keep until I quit", fr: "Garder jusqu’à la fermeture" },
  "credentials.enter": { en: "Enter the secret", fr: "Saisir le secret" },
  "credentials.replace": { en: "Replace", fr: "Remplacer" },
  "credentials.forget": { en: "Forget", fr: "Oublier" },
  "credentials.forgetTitle": { en: "Forget this secret?", fr: "Oublier ce secret ?" },
  "credentials.forgetText": {
    en: "You will have to enter it again to use {{name}} in this environment.",
    fr: "Il faudra le saisir à nouveau pour utiliser {{name}} dans cet environnement.",
  },
  "credentials.deleteText": {
    en: "Its secrets will be forgotten, in every environment. Undo brings them back until you close the project.",
    fr: "Ses secrets seront oubliés, dans tous les environnements. Vous pourrez annuler jusqu’à la fermeture du projet.",
  },
  "credentials.usedBy": { en: "Used by {{tools}}", fr: "Utilisé par {{tools}}" },
  "credentials.unused": { en: "No tool uses it", fr: "Aucun outil ne l’utilise" },
  "credentials.variableHint": {
    en: "An environment variable of this name can supply the secret, in CI for example.",
    fr: "Une variable d’environnement de ce nom peut fournir le secret, en CI par exemple.",
  },
  "credentials.source.none": { en: "No secret", fr: "Pas de secret" },
  "credentials.source.keyring": { en: "Kept in the keyring", fr: "Gardé dans le trousseau" },
  "credentials.source.memory": { en: "In memory only", fr: "En mémoire seulement" },
  "credentials.source.variable": {
    en: "From an environment variable",
    fr: "Variable d’environnement",
  },
  "credentials.source.example": { en: "Built into the example", fr: "Intégré à l’exemple" },
  "credentials.willAllow": {
    en: "This also allows the secret to be sent to:",
    fr: "Cela autorise aussi l’envoi du secret à :",
  },
  "credentials.allowed": { en: "allowed", fr: "autorisée" },
  "credentials.notAllowed": { en: "not allowed yet", fr: "pas encore autorisée" },
  "credentials.allow": { en: "Allow", fr: "Autoriser" },
  "credentials.revoke": { en: "Revoke", fr: "Révoquer" },
  "credentials.toVault": { en: "Goes to the vault", fr: "Ira dans le coffre" },
  "credentials.source.vault": { en: "Kept in the vault", fr: "Gardé dans le coffre" },
  "vault.home.keyring": { en: "Secrets in the keyring", fr: "Secrets dans le trousseau" },
  "vault.home.vault": { en: "Secrets in the vault", fr: "Secrets dans le coffre" },
  "vault.home.memory": { en: "Secrets in memory only", fr: "Secrets en mémoire seulement" },
  "vault.home.locked": {
    en: "Vault locked: secrets in memory only",
    fr: "Coffre verrouillé : secrets en mémoire seulement",
  },
  "vault.state.absent": {
    en: "This computer has no keyring, so secrets stay in memory only and are forgotten when you quit. A vault keeps them on disk, under a passphrase.",
    fr: "Cet ordinateur n’a pas de trousseau : les secrets restent en mémoire et sont oubliés à la fermeture. Un coffre les garde sur le disque, sous une phrase secrète.",
  },
  "vault.state.locked": {
    en: "The vault is locked, so its secrets cannot be used.",
    fr: "Le coffre est verrouillé : ses secrets sont inutilisables.",
  },
  "vault.state.open": {
    en: "The vault is unlocked until you quit.",
    fr: "Le coffre est déverrouillé jusqu’à la fermeture.",
  },
  "vault.create": { en: "Create a vault", fr: "Créer un coffre" },
  "vault.unlock": { en: "Unlock the vault", fr: "Déverrouiller le coffre" },
  "vault.lock": { en: "Lock the vault", fr: "Verrouiller le coffre" },
  "vault.createText": {
    en: "The secrets now in memory move into it. Choose 8 characters or more: nothing can recover a forgotten passphrase.",
    fr: "Les secrets en mémoire y seront déplacés. Choisissez 8 caractères ou plus : une phrase secrète oubliée ne se retrouve pas.",
  },
  "vault.passphrase": { en: "Passphrase", fr: "Phrase secrète" },
  "vault.again": { en: "Passphrase again", fr: "Phrase secrète à nouveau" },
  "vault.differs": { en: "Not the same yet", fr: "Pas encore identique" },
  "vault.forgotten": { en: "Forgot the passphrase?", fr: "Phrase secrète oubliée ?" },
  "vault.setAside": { en: "Set the vault aside", fr: "Mettre le coffre de côté" },
  "vault.forgottenText": {
    en: "The locked vault is kept under another name. You can then create a new one, and enter your secrets again.",
    fr: "Le coffre verrouillé est gardé sous un autre nom. Vous pourrez en créer un nouveau et saisir à nouveau vos secrets.",
  },
  "vault.aside": {
    en: "The locked vault is now at {{path}}.",
    fr: "Le coffre verrouillé est maintenant dans {{path}}.",
  },
  "credentials.neededLive": {
    en: "A live call needs the secret of “{{name}}”.",
    fr: "Une requête en direct demande le secret de « {{name}} ».",
  },
} as const satisfies Strings;
