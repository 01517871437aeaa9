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
    en: "No keyring here: only a vault keeps it",
    fr: "Sans trousseau, seul un coffre le garde",
  },
  "credentials.forEnvironment": {
    en: "This secret is for {{environment}}. Each environment has its own.",
    fr: "Ce secret vaut pour {{environment}}. Chaque environnement a le sien.",
  },
  "credentials.store": { en: "Store", fr: "Enregistrer" },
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
  "credentials.inUse": {
    en: "It is used by {{tools}}. Choose another credential there first.",
    fr: "Il est utilisé par {{tools}}. Choisissez-y d’abord un autre identifiant.",
  },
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
  "credentials.shared": {
    en: "This replaces the secret for: {{users}}. Undo brings the old one back.",
    fr: "Ceci remplace le secret pour : {{users}}. Annuler rétablit l’ancien.",
  },
  "credentials.useNew": {
    en: "Use a new credential instead",
    fr: "Utiliser plutôt un nouvel identifiant",
  },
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
  "vault.home.both": {
    en: "Secrets in the keyring and the vault",
    fr: "Secrets dans le trousseau et le coffre",
  },
  "vault.home.keyring": { en: "Secrets in the keyring", fr: "Secrets dans le trousseau" },
  "vault.home.vault": { en: "Secrets in the vault", fr: "Secrets dans le coffre" },
  "vault.home.memory": { en: "Secrets in memory only", fr: "Secrets en mémoire seulement" },
  "vault.home.locked": { en: "Vault locked", fr: "Coffre verrouillé" },
  "vault.state.absent": {
    en: "This computer has no working keyring, so secrets stay in memory only and are forgotten when you quit. A vault keeps them on disk, under a passphrase.",
    fr: "Cet ordinateur n’a pas de trousseau utilisable : les secrets restent en mémoire et sont oubliés à la fermeture. Un coffre les garde sur le disque, sous une phrase secrète.",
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
  "credentials.use": { en: "Use a credential", fr: "Utiliser un identifiant" },
  "credentials.named": { en: "credential {{name}}", fr: "identifiant {{name}}" },
  "credentials.sent": {
    en: "The secret of “{{name}}” is sent here",
    fr: "Le secret de « {{name}} » est envoyé ici",
  },
  "credentials.replaceSecret": { en: "Replace the secret", fr: "Remplacer le secret" },
  "credentials.typeValue": { en: "Type a value instead", fr: "Saisir plutôt une valeur" },
  "credentials.taken": {
    en: "{{name}} is now the credential “{{credential}}”, outside the project file.",
    fr: "{{name}} devient l’identifiant « {{credential}} », hors du fichier.",
  },
  "credentials.redacted": {
    en: "The secret in {{name}} was removed from a saved response.",
    fr: "Le secret de {{name}} a été retiré d’une réponse enregistrée.",
  },
  "credentials.noSecret": { en: "This is no secret", fr: "Ce n’est pas un secret" },
  "credentials.released": {
    en: "{{name}} is now in the project file, as you typed it.",
    fr: "{{name}} est maintenant dans le fichier du projet, tel que vous l’avez saisi.",
  },
  "vault.offer_one": {
    en: "Keep this secret after you quit?",
    fr: "Garder ce secret après la fermeture ?",
  },
  "vault.offer_other": {
    en: "Keep these {{count}} secrets after you quit?",
    fr: "Garder ces {{count}} secrets après la fermeture ?",
  },
  "vault.notNow": { en: "Not now", fr: "Pas maintenant" },
  "vault.needed": {
    en: "Secrets are kept in the vault, which is locked. Enter its passphrase to go on.",
    fr: "Les secrets sont gardés dans le coffre, qui est verrouillé. Saisissez sa phrase secrète pour continuer.",
  },
  "vault.quitTitle_one": { en: "Quit and lose a secret?", fr: "Quitter et perdre un secret ?" },
  "vault.quitTitle_other": {
    en: "Quit and lose {{count}} secrets?",
    fr: "Quitter et perdre {{count}} secrets ?",
  },
  "vault.quitText_one": {
    en: "One secret is in memory only. To keep it, use a vault under Credentials.",
    fr: "Un secret n’est qu’en mémoire. Pour le garder, utilisez un coffre dans Identifiants.",
  },
  "vault.quitText_other": {
    en: "{{count}} secrets are in memory only. To keep them, use a vault under Credentials.",
    fr: "{{count}} secrets ne sont qu’en mémoire. Pour les garder, utilisez un coffre dans Identifiants.",
  },
} as const satisfies Strings;
