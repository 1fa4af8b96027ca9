/** Whether this is the offline site, which has WebAssembly in the server's place. */
export const IS_SITE = globalThis.document?.documentElement.dataset.edition === "site";
