// Tokens as chips. `spans` comes from spans.py: each distinct chip once, and the order in which they stand.

const BLOCK = 400; // the browser lays out only those blocks of chips that are in sight

const spanAt = ({ kinds, order }, index) => kinds[order[index]];
const partLook = (part) => `lk-hue-${part}`;

/** `dress(index, position, kind)` gives a chip's further attributes; `position` counts tokens, not chips. */
function chips(spans, dress, asIds = false) {
  const models = spans.kinds.map(({ text, ids, control }) => {
    const joined = { "data-tokens": !asIds && ids.length > 1 && ids.length };
    return h("span", { role: "listitem", "data-control": control, ...joined }, asIds ? ids.join(" ") : marked(text));
  });
  const blocks = [];
  let [position, room] = [0, 0];
  spans.order.forEach((number, index) => {
    if (room <= 0) [blocks[blocks.length], room] = [div(index ? "lk-block" : ""), 2 * BLOCK];
    const [kind, chip] = [spans.kinds[number], models[number].cloneNode(true)];
    const { look, ...others } = dress(index, position, kind);
    for (const [name, value] of Object.entries({ class: `lk-token ${look}`, ...stop(index), ...others })) chip.setAttribute(name, value);
    blocks.at(-1).append(chip);
    position += kind.ids.length;
    room -= 1;
    if (!kind.text.endsWith("↵")) return;
    if (room < BLOCK) room = 0; // a block ends with a line, if one comes in time
    else if (!asIds) blocks.at(-1).append(h("br"));
  });
  return blocks;
}

const chipList = (name, look = "lk-spans") => h("div", { class: look, role: "list", "aria-label": name });

function explain({ text, ids, bytes, control }) {
  let kind = control ? "is a control token" : "is one token";
  if (ids.length > 1) kind = `takes ${ids.length} tokens, because a token ends in the middle of a character`;
  return lines(`“${text}” ${kind}`, ids.map((id, index) => `id ${id} = bytes ${bytes[index]}`).join("  |  "));
}
