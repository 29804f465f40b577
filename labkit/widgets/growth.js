// Context growth by itself, for one run or several.

export default widget("growth", (kernel) => {
  const head = div("");
  kernel.watch("data", ({ runs }) => {
    const titles = ["Waiting for the first request", runs[0]?.title];
    fill(head, heading(titles[runs.length] ?? `${runs.length} runs, to one scale`, runs.length === 1 && runs[0].name));
  });
  return [head, growthPanel(kernel)];
});
