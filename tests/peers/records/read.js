// Reads a JSON list of {format, text} on standard input with tsshogi, and prints what it found in each.
import { readFileSync } from "node:fs";
import {
  exportCSA,
  exportJKFString,
  exportKI2,
  exportKIF,
  importCSA,
  importJKFString,
  importKI2,
  importKIF,
  Record,
} from "tsshogi";

const FORMATS = {
  kif: [importKIF, exportKIF],
  ki2: [importKI2, exportKI2],
  csa: [importCSA, exportCSA],
  jkf: [importJKFString, exportJKFString],
  usi: [(text) => Record.newByUSI(text.trim()), (record) => record.usi],
};

function read({ format, text }) {
  const [parse, write] = FORMATS[format];
  const record = parse(text);
  if (record instanceof Error) return { error: record.message };
  record.goto(Number.MAX_SAFE_INTEGER);
  const moves = record.moves.map((node) => node.move.usi).filter(Boolean);
  let leaves = 0;
  record.forEach((node) => {
    if (!node.next) leaves++;
  });
  return { start: record.initialPosition.sfen, moves, final: record.position.sfen, leaves, text: write(record) };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
