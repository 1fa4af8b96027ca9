// The few types that every module of the page uses. Those of the back end are in api.d.ts.

type Language = "kana" | "ja" | "en";
type Faces = "animals" | "kanji" | "moves";
/** Hiragana and English, with ordinary Japanese between them unless only children read it. */
type Phrase = readonly [string, string] | readonly [string, string, string];
