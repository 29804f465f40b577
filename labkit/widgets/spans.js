// Tokens as chips. `spans` comes from spans.py: each distinct chip once, and the order in which they stand.

const BLOCK = 250; // the browser lays out only those blocks of chips that are in sight

const spanAt = ({ kinds, order }, index) => kinds[order[index]];
const partLook = (part) => `lk-hue-${part}`;

/** `dress(index, position)` gives a chip's `look` and further attributes; `position` counts tokens, not chips. */
function chips(spans, dress, asIds = false) {
  // Copying a finished element is the quickest way to make thousands.
  const models = spans.kinds.map(({ text, ids, control }) => {
    const marks = { "data-control": control, "data-tokens": !asIds && ids.length > 1 && ids.length };
    return h("span", { role: "listitem", tabindex: -1, ...marks }, asIds ? ids.join(" ") : marked(text));
  });
  const blocks = [];
  let [block, position, room] = [null, 0, 0];
  spans.order.forEach((number, index) => {
    if (room <= 0) {
      [block, room] = [div(index ? "lk-block" : ""), 2 * BLOCK];
      blocks.push(block);
    }
    const chip = block.appendChild(models[number].cloneNode(true));
    const attributes = dress(index, position);
    chip.className = `lk-token ${attributes.look}`;
    chip.setAttribute("data-index", index);
    if (index === 0) chip.tabIndex = 0;
    for (const name in attributes) if (name !== "look") chip.setAttribute(name, attributes[name]);

    const { ids, text } = spans.kinds[number];
    const endsLine = text.endsWith("↵");
    position += ids.length;
    room = endsLine && room <= BLOCK ? 0 : room - 1; // a block ends with a line, if one comes in time
    if (endsLine && room && !asIds) block.append(document.createElement("br"));
  });
  return blocks;
}

const chipList = (name, look = "lk-spans") => h("div", { class: look, role: "list", "aria-label": name });

function explain({ text, ids, bytes, control }) {
  let kind = control ? "is a control token" : "is one token";
  if (ids.length > 1) kind = `takes ${ids.length} tokens, because a token ends in the middle of a character`;
  return lines(`“${text}” ${kind}`, ids.map((id, index) => `id ${id} = bytes ${bytes[index]}`).join("  |  "));
}
