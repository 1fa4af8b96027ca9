/** One version of the site, as `cargo xtask site` describes it to the service worker. */
declare const RELEASE: {
  version: string;
  /** The text of index.html. */
  page: string;
  /** The SHA-256 of each file of code or art, by its path. */
  app: Record<string, string>;
  /** The same for table parts and nets. */
  data: Record<string, string>;
};
