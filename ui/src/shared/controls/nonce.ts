/** The CSP lets a library inject a style only if the style carries this. */
export const styleNonce: string = document.getElementById("nonce-carrier")?.nonce ?? "";
