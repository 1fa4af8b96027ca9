// For children, so with no katakana and no long-vowel mark.

import { PICTURE_NAMES } from "./child.js";

/** @satisfies {Record<string, Phrase>} */
export const TABLET = {
  whichAreYou: ["きみは どれ？", "Which one are you?"],
  closed: ["せんせいを よんでね", "Ask your teacher"],
  gone: ["この くらぶは おしまい", "This club has closed"],
  oneMore: ["もうひとり", "One more"],
  wait: ["せんせいを まとう", "Wait for your teacher"],
  soon: ["もうすぐ きみの ばん", "Your game is coming soon"],
  findYourself: ["きみの どうぶつが でて いる がめんへ いこう", "Go to the tablet that shows your animal"],
  resting: ["こんかいは おやすみ", "You rest this round"],
  over: ["たいかいは おしまい！", "The tournament is over!"],
  wins: ["{n}かい かった", "{n} {n|win|wins}"],
  leaveQuestion: ["もう かえる？", "Are you leaving?"],
  stay: ["まだ いる", "Stay"],
  leave: ["ばいばい", "Goodbye"],
  yourSeat: ["{name}の せきだよ。", "{name} sits here."],
  findMove: ["いちばん いい ては どれかな？", "Can you find the best move?"],
  answerIs: ["こたえは これだよ。", "This is the answer."],
};

/** @satisfies {Record<string, Phrase>} */
export const ANIMALS = {
  ...PICTURE_NAMES,
  bear: ["くま", "Bear"],
  crab: ["かに", "Crab"],
  crocodile: ["わに", "Crocodile"],
  dinosaur: ["きょうりゅう", "Dinosaur"],
  dragon: ["りゅう", "Dragon"],
  fish: ["さかな", "Fish"],
  flamingo: ["ふらみんご", "Flamingo"],
  fox: ["きつね", "Fox"],
  frog: ["かえる", "Frog"],
  hedgehog: ["はりねずみ", "Hedgehog"],
  horse: ["うま", "Horse"],
  otter: ["らっこ", "Otter"],
  owl: ["ふくろう", "Owl"],
  parrot: ["おうむ", "Parrot"],
  raccoon: ["たぬき", "Raccoon"],
  snail: ["かたつむり", "Snail"],
  squirrel: ["りす", "Squirrel"],
  turtle: ["かめ", "Turtle"],
  unicorn: ["ゆにこおん", "Unicorn"],
  zebra: ["しまうま", "Zebra"],
};
