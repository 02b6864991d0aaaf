// The page is written in English. An element that shows words keeps their format and its arguments, so
// a change of language only has to look them up again. Whatever the core has said is asked for anew.
import type { Core } from "./core";
import { byId, fill, make, recall, remember } from "./dom";

/** A format of printf's, alone or with its arguments. Those are never translated. */
export type Words = string | [string, ...(string | number)[]];

let core: Core;

export function translate(text: Words): string {
  return core.call("say", ...[text].flat()).text("text");
}

/** A Statement's prose has a line for each paragraph, and marks code with backquotes. */
function asParagraph(line: string): HTMLElement {
  return make(
    "p",
    {},
    ...line.split("`").map((piece, i) => (i % 2 ? make("code", {}, piece) : piece)),
  );
}

function show(element: HTMLElement): void {
  const text = translate(JSON.parse(element.dataset.english ?? ""));
  if (element.ariaLabel !== null) element.ariaLabel = text;
  else if (element.className === "prose") fill(element, ...text.split("\n").map(asParagraph));
  else element.textContent = text;
}

export function say<Type extends HTMLElement>(element: Type, text: Words): Type {
  element.dataset.english = JSON.stringify(text);
  show(element);
  return element;
}

export function words<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text: Words,
  className = "",
) {
  return say(Object.assign(document.createElement(tag), { className }), text);
}

export function button(text: Words, onclick: () => void): HTMLElement {
  return Object.assign(words("button", text), { onclick });
}

/** For what the core has said, which starts in lower case. */
export function message(text: string, className = ""): HTMLElement {
  const isEnglish = document.documentElement.lang === "en";
  return make(
    "p",
    { className },
    isEnglish ? text.replace(/^(?!k )[a-z]/, (letter) => letter.toUpperCase()) : text,
  );
}

export function onLanguage(redo: () => void): void {
  document.addEventListener("language", redo);
}

function setLanguage(language: string): void {
  document.documentElement.lang = byId("tongue").value = language === "ko" ? "ko" : "en";
  document.querySelectorAll<HTMLElement>("[data-english]").forEach(show);
  document.dispatchEvent(new Event("language"));
}

/** In index.html, an element's words are its label, or else all its content. */
export function beginWords(translator: Core): void {
  core = translator;
  for (const element of document.querySelectorAll<HTMLElement>("body *")) {
    const english = element.ariaLabel ?? (element.children.length ? "" : element.textContent);
    if (element.translate && english?.trim())
      element.dataset.english = JSON.stringify(english.trim().replace(/\s+/g, " "));
  }

  setLanguage(recall("language") ?? navigator.language.split("-")[0]);
  byId("tongue").onchange = () => {
    remember("language", byId("tongue").value);
    setLanguage(byId("tongue").value);
  };
}
