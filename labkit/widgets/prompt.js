// One request in four forms: messages to edit, JSON, text and tokens. Pointing at a message in one marks it in all.

const [TOOLS, TEMPLATE] = [-1, -2]; // as in prompt.py
const ROLES = ["system", "user", "assistant"];

const indented = (value, depth) =>
  " ".repeat(depth) + JSON.stringify(value, null, 1).replaceAll("\n", "\n" + " ".repeat(depth));

export default widget("prompt", ({ get, watch, set }) => {
  const [head, bar, editor, dropped, detail] = [
    div(""),
    div("lk-column"),
    div("lk-pane lk-editor"),
    div("lk-dropped"),
    detailPanel(),
  ];
  const [json, text] = ["JSON", "Text"].map((name) =>
    h("div", { class: "lk-pane lk-code", tabindex: 0, "aria-label": name }),
  );
  const tokens = chipList("Tokens", "lk-pane lk-spans");
  const panes = [editor, json, text, tokens];
  const { templates, roles, tool_names } = get("data");
  let [messages, linked] = [[], null];

  const save = () => set("messages", structuredClone(messages));

  function field(owner, key, name, index, kind = key) {
    const box = h("textarea", { rows: 1, spellcheck: "false", "aria-label": `${name} of message ${index + 1}` });
    box.value = owner[key] ?? "";
    box.addEventListener("input", () => ((owner[key] = box.value.toWellFormed()), save()));
    return h("label", { "data-field": `${index} ${kind}` }, kind !== "content" && span("lk-note", name), box);
  }

  function card(message, index) {
    const restructure = (change) => (value) => (change(value), save(), showEditor());
    const fixed = message.role === "tool" || message.tool_calls; // its role is what ties a call to its result
    const role = fixed
      ? h("b", {}, message.role)
      : choice(
          `Role of message ${index + 1}`,
          ROLES,
          message.role,
          restructure((value) => (message.role = value)),
        );
    const remove = button(
      "×",
      restructure(() => messages.splice(index, 1)),
      { "aria-label": `Remove message ${index + 1}` },
    );
    return h(
      "div",
      { class: `lk-card lk-hue-${roles[message.role]}`, "data-origin": index },
      div("lk-row", span("", span("lk-note", `${index + 1} `), role), remove),
      "reasoning_content" in message && field(message, "reasoning_content", "thinking", index),
      (message.content || !message.tool_calls) && field(message, "content", "text", index),
      (message.tool_calls ?? []).map((call) =>
        field(call.function, "arguments", call.function.name, index, "tool_calls"),
      ),
    );
  }

  function showEditor() {
    function add() {
      messages.push({ role: messages.at(-1)?.role === "user" ? "assistant" : "user", content: "" });
      save();
      showEditor();
      [...editor.querySelectorAll("textarea")].at(-1).focus();
    }
    const tools = h(
      "div",
      { class: "lk-card lk-hue-1", "data-origin": TOOLS },
      div("", h("b", {}, "tools "), tool_names.join(", ")),
    );
    fill(editor, tool_names.length > 0 && get("tools") && tools, messages.map(card), button("+ Add a message", add));
  }

  function link(event, pane) {
    const origin = event.target.closest("[data-origin]")?.dataset.origin;
    if (origin === undefined || origin === linked) return;
    linked = origin;
    for (const each of panes) {
      for (const old of each.querySelectorAll(".lk-linked")) old.classList.remove("lk-linked");
      const alike = each.querySelectorAll(`[data-origin="${origin}"]`);
      for (const element of alike) element.classList.add("lk-linked");
      if (each !== pane && origin != TEMPLATE) reveal(each, alike[0]);
    }
    const count = get("data").token_origins.filter((each) => each == origin).length;
    const name =
      { [TOOLS]: "The tools", [TEMPLATE]: "The template's own text" }[origin] ?? `Message ${Number(origin) + 1}`;
    if (pane !== tokens) fill(detail, `${name}: ${counted(count, "token")} of the prompt`);
  }
  for (const pane of panes)
    for (const type of ["pointermove", "focusin"]) pane.addEventListener(type, (event) => link(event, pane));
  explorable(tokens, (index) => (highlight(tokens, index), fill(detail, explain(spanAt(get("data").spans, index)))));

  watch("messages", (sent) => {
    if (JSON.stringify(sent) === JSON.stringify(messages)) return; // rebuilding would interrupt the typing
    messages = structuredClone(sent);
    showEditor();
  });
  watch("tools", showEditor);
  watch("data", (data) => {
    const { messages: sent, ...options } = data.request;
    const piece = (origin, part, content) => h("span", { class: partLook(part), "data-origin": origin }, content);
    const listed = sent.map((message, index) => [
      index > 0 && ",\n",
      piece(index, roles[message.role], indented(message, 1)),
    ]);
    const others = Object.entries(options).map(([name, value]) => [
      `,\n"${name}": `,
      name === "tools" ? piece(TOOLS, 1, indented(value, 0)) : String(value),
    ]);
    fill(head, heading(data.title, data.note));
    fill(bar, stack(data, data.token_parts.length), div("lk-legend lk-note", partKeys(data.parts)));
    fill(json, '{"messages": [\n', listed, "\n]", others, "}");
    fill(
      text,
      data.text.map(([content, origin, part]) => piece(origin, part, content)),
    );
    fill(
      tokens,
      chips(data.spans, (_, at) => ({ look: partLook(data.token_parts[at]), "data-origin": data.token_origins[at] })),
    );
    fill(dropped, data.dropped);
    for (const label of editor.querySelectorAll("[data-field]")) {
      label.classList.toggle(
        "lk-lost",
        data.lost.some((lost) => lost.join(" ") === label.dataset.field),
      );
    }
    fill(
      detail,
      span("lk-note", "Edit any message. Point at one, in any of the four forms, to find it in the others."),
    );
    linked = null;
  });

  const selects = Object.entries({ template: templates, thinking: ["default", "on", "off"] }).map(([name, options]) => {
    const select = choice(name, options, get(name), (value) => set(name, value));
    watch(name, (value) => (select.value = value));
    return h("label", { class: "lk-inline" }, name, select);
  });
  const tools = checkbox(
    tool_names.length ? "tools" : "tools (none given)",
    get("tools"),
    (on) => set("tools", on),
    !tool_names.length,
  );
  watch("tools", (on) => (tools.firstChild.checked = on));
  const titles = [
    "1 · Your messages",
    "2 · The JSON that is sent",
    "3 · The template's text",
    "4 · The tokens that the model reads",
  ];
  return [
    head,
    div("lk-legend", selects, tools),
    bar,
    div(
      "lk-four",
      panes.map((pane, index) => div("lk-column", div("lk-label", titles[index]), pane)),
    ),
    dropped,
    detail,
  ];
});
