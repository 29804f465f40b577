// Helpers for every widget. Python puts this file in front of each widget's own script.

const SVG = ["svg", "g", "line", "circle", "polyline", "rect", "text"];

/** Strings among the children become text nodes, so nothing that a user or a model wrote is ever markup. */
function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** An element. An attribute that is false is left out, and one such as `onclick` takes a function. */
function h(tag, attributes = {}, ...children) {
  const element = SVG.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

const div = (look, ...children) => h("div", { class: look }, children);
const span = (look, ...children) => h("span", { class: look }, children);
const button = (text, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, text);
const lines = (...texts) => texts.map((text) => text && div("", text));
const headings = (...names) =>
  h(
    "thead",
    {},
    h(
      "tr",
      {},
      names.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
const cells = (...contents) => contents.map((content) => h("td", {}, content));
const heading = (title, note) => div("lk-head", h("b", { class: "lk-title" }, title), span("lk-note", note));
const detailPanel = () => h("div", { class: "lk-detail", "aria-live": "polite" });
const meter = (share, look = "") =>
  div("lk-track", h("div", { class: `lk-bar ${look}`, style: `width: ${100 * share}%` }));

const whole = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share) => (share > 0 && share < 0.0005 ? "<0.1%" : `${(100 * share).toFixed(1)}%`);
const floats = (view) => new Float32Array(view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength));

function size(bytes) {
  const power = Math.min(3, Math.floor(Math.log10(bytes || 1) / 3));
  return `${(bytes / 1000 ** power).toFixed(power && 1)} ${["bytes", "kB", "MB", "GB"][power]}`;
}

/** A token's text, with the marks that stand for whitespace dimmed. */
function marked(text) {
  return text.split(/([␣↵⇥]+)/).map((part, index) => (index % 2 ? span("lk-mark", part) : part));
}

function mount(el, name, ...children) {
  const root = div(`lk lk-${name}`, children);
  // JupyterLab would take arrows and letters as commands on the cell. Shift+Enter and Ctrl+S still reach it.
  root.addEventListener("keydown", (event) => {
    const forJupyter =
      event.ctrlKey || event.metaKey || event.key === "Escape" || (event.shiftKey && event.key === "Enter");
    if (!forJupyter) event.stopPropagation();
  });
  el.append(root);
  return root;
}

/** A widget whose children `build` returns. It follows a trait with `watch`, edits one with `set`, and calls Python with `act`. */
function widget(name, build) {
  function render({ model, el }) {
    const [root, error] = [mount(el, name), h("div", { class: "lk-error", role: "alert" })];
    function watch(trait, show) {
      model.on(`change:${trait}`, () => show(model.get(trait)));
      show(model.get(trait));
    }
    function set(trait, value) {
      model.set(trait, value);
      model.save_changes();
    }
    function act(action, ...values) {
      if (root.ariaBusy) return; // it was chosen from a picture that is about to change
      root.ariaBusy = "true";
      model.send({ action, values });
    }
    model.on("msg:custom", () => (root.ariaBusy = null));
    watch("error", (text) => fill(error, text));
    fill(root, build({ get: (trait) => model.get(trait), watch, set, act }), error);
  }
  return { render };
}

/** The attributes of an item in an explorable list. */
const stop = (index) => ({ tabindex: index === 0 ? 0 : -1, "data-index": index });
const itemOf = (list, index) => list.querySelector(`[data-index="${index}"]`);

/** Calls `choose(index)` when an item is hovered or focused, and `pick(index)` on a click or Enter. One tab stop; arrows move. */
function explorable(list, choose, pick = () => {}) {
  function on(type, handle) {
    list.addEventListener(type, (event) => {
      const item = event.target.closest("[data-index]");
      if (list.contains(item)) handle(Number(item.dataset.index), event, item);
    });
  }
  on("pointermove", (index, _, item) => item.matches(".lk-chosen") || choose(index));
  on("click", (index) => pick(index));
  on("focusin", (index, _, item) => {
    list.querySelector('[data-index][tabindex="0"]')?.setAttribute("tabindex", -1);
    item.setAttribute("tabindex", 0);
    choose(index);
  });
  on("keydown", (at, event) => {
    const last = list.querySelectorAll("[data-index]").length - 1;
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: last };
    if (event.key in to) itemOf(list, to[event.key])?.focus();
    else if (["Enter", " "].includes(event.key) && !event.shiftKey) pick(at);
    else return;
    event.preventDefault();
  });
  return list;
}

function highlight(list, index, look = "lk-chosen") {
  list.querySelector(`.${look}`)?.classList.remove(look);
  itemOf(list, index)?.classList.add(look);
}

/** Refills a list without losing the keyboard's place in it. */
function refill(list, children, index = 0) {
  const focused = list.contains(document.activeElement);
  fill(list, children);
  if (focused) itemOf(list, index)?.focus({ preventScroll: true });
}

/** Scrolls a box to one of its children. `scrollIntoView` would move the whole notebook as well. */
function reveal(box, child) {
  const [outer, inner] = [box, child].map((each) => each?.getBoundingClientRect());
  if (inner && (inner.top < outer.top || inner.bottom > outer.bottom)) box.scrollTop += inner.top - outer.top - 24;
}

/** A labelled slider. `show(value)` runs at once and on each move, and returns the text beside the label. */
function slider(name, range, show) {
  const [input, output] = [h("input", { type: "range", "aria-label": name, ...range }), span("lk-value")];
  input.addEventListener("input", () => fill(output, show(input.valueAsNumber)));
  fill(output, show(input.valueAsNumber));
  return h("label", { class: "lk-slider" }, span("", name, output), input);
}

function move(label, value) {
  const input = label.querySelector("input");
  input.value = value;
  input.dispatchEvent(new Event("input"));
}

/** A slider from 0 to `last`, between two buttons. */
function stepper(name, last, show) {
  const label = slider(name, { min: 0, max: last, value: 0 }, show);
  const by = (change) => () => move(label, label.querySelector("input").valueAsNumber + change);
  return div("lk-stepper", button("‹ Back", by(-1)), label, button("Next ›", by(1)));
}

function choice(name, options, value, change) {
  const list = options.map((option) => h("option", { selected: option === value }, option));
  return h("select", { "aria-label": name, onchange: (event) => change(event.target.value) }, list);
}

function checkbox(name, checked, change, disabled = false) {
  const input = h("input", { type: "checkbox", checked, disabled, onchange: () => change(input.checked) });
  return h("label", { class: "lk-inline" }, input, name);
}

/** A row of buttons, of which one is pressed. */
function tabs(names, show, first = 0) {
  const buttons = names.map((name, index) => button(name, () => choose(index)));
  function choose(chosen) {
    buttons.forEach((each, index) => (each.ariaPressed = index === chosen));
    show(chosen);
  }
  choose(first);
  return div("lk-tabs", buttons);
}
