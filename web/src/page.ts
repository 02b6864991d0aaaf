// Starts the page, and shows the view that its address names.
import { loadAssets } from "./assets";
import { Core } from "./core";
import { byId } from "./dom";
import { ExploreView } from "./explore/view";
import { JudgeView } from "./judge/view";
import { SqlView } from "./sql/view";
import { beginWords } from "./words";

// Of all that the page uses, browsers got this last.
const IS_TOO_OLD = !("any" in AbortSignal);

async function start(): Promise<void> {
  if (IS_TOO_OLD) throw new Error("AbortSignal.any");
  const [wasm] = (await loadAssets("core")).values();
  const module = await WebAssembly.compile(wasm);
  const core = await Core.start(module);
  beginWords(core);
  new JudgeView(core, module);
  new SqlView(module);
  const explorer = new ExploreView(core);

  const follow = () => {
    const [, name = "judge", query] = /^#(explore|sql)(?:\?(.*))?$/.exec(location.hash) ?? [];
    for (const view of document.querySelectorAll<HTMLElement>("main > section"))
      view.hidden = view.id !== `${name}-view`;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (name === "explore") explorer.open(new URLSearchParams(query));
  };
  addEventListener("hashchange", follow);
  follow();
  byId("loading").hidden = true;
}

byId("reload").onclick = () => location.reload();
start().catch((error) => {
  console.error(error);
  byId("loading").hidden = true;
  byId(IS_TOO_OLD ? "too-old" : "not-loaded").hidden = false;
});
