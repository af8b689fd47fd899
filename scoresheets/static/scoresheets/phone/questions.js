// An entry that the server did not take becomes a question. It stays in the outbox until it is answered.
import { sync } from "./connection.js";
import { memory, remember } from "./memory.js";
import { $, button, element, fill, say, show } from "./page.js";
import { gameLine, isPlayable, isSame, rowOf } from "./sheet.js";

export const troubled = () => memory.outbox.find((letter) => letter.trouble);

// What this phone last said about the game, which later letters may have corrected or taken back.
function lastWord(letter) {
  return memory.outbox.filter((each) => each.id === letter.id).pop();
}

// Puts another letter, or none, in place of this one and of the later ones about its game.
function replace(letter, successor, shift = 0) {
  remember((kept) => {
    const at = kept.outbox.findIndex((each) => each.key === letter.key);
    if (at < 0) return;
    const later = kept.outbox.slice(at + 1).filter((each) => each.id !== letter.id);
    for (const each of later) if (each.number > letter.number) each.number += shift;
    const resent = successor ? [{ ...letter, trouble: undefined, ...successor }] : [];
    kept.outbox = [...kept.outbox.slice(0, at), ...resent, ...later];
  });
  sync();
}

function answersTo(letter, entry, theirs) {
  const { next, basis } = memory.state;
  const discard = () => replace(letter, null);
  if (letter.trouble.result !== "conflict" || !entry) return [[say("discard"), discard]];
  const agree = theirs && isSame(theirs.entry, entry);
  const answers = [[say(agree ? "sameGame" : theirs ? "theirsIsRight" : "discard"), discard, agree]];
  if (theirs && !agree && !theirs.ruled && isPlayable(entry, theirs.number)) {
    const correction = { action: "correct", id: theirs.id, entry, was: theirs.entry, note: letter.note || say("twoPhones") };
    answers.push([say("mineIsRight"), () => replace(letter, correction)]);
  }
  if (letter.action === "add" && isPlayable(entry, next)) {
    const append = () => replace(letter, { entry, number: next, basis }, next - letter.number);
    answers.push([say(theirs ? "bothPlayed" : "enterAs", { number: next }), append]);
  }
  return answers;
}

export function drawQuestion(letter) {
  const { number, action, trouble } = letter;
  const needsNote = trouble.result === "needs-note";
  const { entry } = needsNote ? letter : lastWord(letter);
  const theirs = memory.state.games.find((game) => (action === "add" ? game.number === number : game.id === letter.id));
  const isTwice = trouble.result === "conflict" && theirs;
  show("#question h2", true, say(needsNote ? "correcting" : isTwice ? "twice" : "unsaved", { number }));
  show("#question-text", !needsNote && !isTwice, `${trouble.text ?? ""} ${say("due", { number: memory.state.next })}`);
  const before = needsNote ? rowOf({ number, entry: letter.was }) : theirs;
  const mine = rowOf({ number, entry: entry ?? letter.was ?? letter.entry });
  fill("#versions", [
    ...(before ? [element("h3", "", say("inTheList")), gameLine({ ...before, waits: false })] : []),
    element("h3", "", say("onThisPhone")),
    gameLine(mine, { mark: !entry && say("takenBack") }),
  ]);
  const answers = needsNote ? [] : answersTo(letter, entry, theirs);
  fill("#answers", answers.map(([label, onTap, isLikely]) => button(isLikely ? "primary" : "", onTap, label)));
  show("#note", needsNote);
  $("#drop-note").onclick = () => replace(letter, null);
  $("#note").onsubmit = (event) => {
    event.preventDefault();
    const note = $("#note-text").value;
    event.target.reset();
    replace(letter, { note, entry: lastWord(letter).entry ?? entry });
  };
}
