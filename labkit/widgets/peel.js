// One request, layer by layer. `peeled` comes from `peel` in trace.py.

const UNSEEN =
  "Only a model that runs in this kernel shows this layer. A server does not send it back, and a saved run does not keep it.";
const ROLE_HUES = { system: 0, developer: 0, user: 2, assistant: 4, tool: 5 };

const code = (...children) => h("div", { class: "lk-pane lk-code", tabindex: 0 }, children);
const entry = (look, name, text) => div(`lk-card ${look}`, h("b", {}, name), div("", text));

function tokenPane(name, spans, dress) {
  const [list, detail] = [fill(chipList(name, "lk-pane lk-spans"), chips(spans, dress)), detailPanel()];
  explorable(list, (index) => (highlight(list, index), fill(detail, explain(spanAt(spans, index)))));
  return [list, fill(detail, span("lk-note", "Point at a token for its id and bytes."))];
}

/** Each layer gives a caption and a content. `.lk-new` marks where the news starts. */
const LAYERS = {
  Messages: ({ messages, resent, options }) => [
    `The agent sends the whole conversation: ${counted(messages.length, "message")}, of which ${whole(resent)} (faint) went last time too.`,
    code(
      options.map(([name, text]) => entry(`lk-hue-${name === "tools" ? 1 : 7} ${resent ? "lk-old" : ""}`, name, text)),
      messages.map(([role, text], index) =>
        entry(`lk-hue-${ROLE_HUES[role]} ${index < resent ? "lk-old" : "lk-new"}`, role, text),
      ),
    ),
  ],
  "Prompt text": ({ text }) =>
    text && [
      `The chat template makes one string of them.${text[0] && " What the last prompt held too is faint."}`,
      code(span("lk-old", text[0]), span("lk-new", text[1])),
    ],
  Tokens: ({ tokens }, { input, cached }) =>
    tokens && [
      `The tokenizer cuts it into ${counted(input, "token")}. ${whole(cached ?? 0)} (faint) were in the KV cache already.`,
      tokenPane("Prompt tokens", tokens, (_, at) => ({
        look: `${partLook(tokens.parts[at])} ${at < cached ? "lk-old" : "lk-new"}`,
      })),
    ],
  "Raw completion": ({ completion }, { output }) =>
    completion && [
      `The model adds ${counted(output, "token")}, one after another. This is all that it does.`,
      tokenPane("Completion", completion, (index) => ({ look: `lk-hue-${index % 5}` })),
    ],
  "Parsed reply": ({ reply }) => ["A parser turns that text back into a message.", code(reply)],
  "Tool result": ({ results, notes }) => [
    results.length
      ? "Ordinary code runs each call. The result goes into the next request."
      : "No tool ran after this request.",
    results.length + notes.length > 0 &&
      code(
        results.map(([call, output]) => entry("lk-hue-5", call, output)),
        notes.map((note) => entry("lk-hue-1", "harness", note)),
      ),
  ],
};

/** `remembered.layer` outlives the panel, so that the next request opens at the same layer. */
function peelPanel(peeled, request, remembered) {
  const content = div("lk-column");
  function show(layer) {
    remembered.layer = layer;
    const [caption, shown] = Object.values(LAYERS)[layer](peeled, request) ?? [UNSEEN];
    fill(content, div("lk-caption", caption), shown);
    requestAnimationFrame(() => shown && reveal(content.querySelector(".lk-pane"), content.querySelector(".lk-new")));
  }
  return div("lk-panel lk-peel", tabs(Object.keys(LAYERS), show, remembered.layer), content);
}
