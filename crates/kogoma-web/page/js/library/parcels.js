// Cuts files and lists of games into parcels that fit a request.

/** What one request carries, in bytes. It grows by a third on its way, and must stay under 2 MiB. */
export const PARCEL = 1_400_000;
/** How much of a large file goes at a time, so that the page stays lively. */
const SLICE = 200_000;
/** Where a game begins in KIF, CSA and PGN. These bytes are the same in every encoding but UTF-16. */
const BEGINNING = /\n(?=#KIF|V[23]\.\d|\[Event )/g;

/**
 * A file goes as bytes, since only the back end can tell its encoding.
 * @param {Uint8Array} bytes
 */
export function base64Of(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/**
 * A file in pieces, each of whole games. A piece is larger than a parcel if no place to cut it was found.
 * @param {Uint8Array} bytes
 * @returns {{bytes: Uint8Array, linesAbove: number}[]}
 */
export function piecesOf(bytes) {
  if (bytes.length <= PARCEL) return [{ bytes, linesAbove: 0 }];
  const text = new TextDecoder("latin1").decode(bytes);
  const cuts = [0];
  for (const { index } of text.matchAll(BEGINNING)) if (index - cuts[cuts.length - 1] > SLICE) cuts.push(index + 1);
  let lines = 0;
  return cuts.map((from, index) => {
    const linesAbove = lines;
    lines += text.slice(from, cuts[index + 1]).split("\n").length - 1;
    return { bytes: bytes.subarray(from, cuts[index + 1]), linesAbove };
  });
}

/**
 * Groups things in their order. Each group fits a parcel, unless it is one thing that is larger.
 * @template T
 * @param {Iterable<T> | AsyncIterable<T>} things
 * @param {(thing: T) => number} sizeOf
 * @param {number} most
 */
export async function* parcelsOf(things, sizeOf, most) {
  let [parcel, size] = [/** @type {T[]} */ ([]), 0];
  for await (const thing of things) {
    const more = sizeOf(thing);
    if (parcel.length === most || (parcel.length > 0 && size + more > SLICE)) {
      yield parcel;
      [parcel, size] = [[], 0];
    }
    parcel.push(thing);
    size += more;
  }
  if (parcel.length > 0) yield parcel;
}
