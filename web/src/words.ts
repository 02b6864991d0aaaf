// The page is written in English. An element that shows words keeps their English beside them, so a
// change of language only has to translate them all again.
import korean from "../../translations/ko.txt";
import type { Core } from "./core";
import { byId, fill, make, recall, remember } from "./dom";

let core: Core;

export function catalog(): string {
  return document.documentElement.lang === "ko" ? korean : "";
}

export function translate(english: string): string {
  return catalog() ? core.call("translate", catalog(), english).text("text") : english;
}

/** The core's messages start in lower case, and its prose marks code with backquotes. */
function show(element: HTMLElement): void {
  const english = element.dataset.english ?? "";
  const text = catalog()
    ? translate(english)
    : english.replace(/^(?!k )[a-z]/, (letter) => letter.toUpperCase());
  if (element.ariaLabel !== null) element.ariaLabel = text;
  else if (element.className !== "prose") element.textContent = text;
  else
    fill(element, ...text.split("`").map((piece, i) => (i % 2 ? make("code", {}, piece) : piece)));
}

export function say<Type extends HTMLElement>(element: Type, english: string): Type {
  element.dataset.english = english;
  show(element);
  return element;
}

export function words<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  english: string,
  className = "",
) {
  const element = document.createElement(tag);
  element.className = className;
  return say(element, english);
}

function setLanguage(language: string): void {
  document.documentElement.lang = byId("tongue").value = language === "ko" ? "ko" : "en";
  document.querySelectorAll<HTMLElement>("[data-english]").forEach(show);
  document
    .querySelectorAll("img")
    .forEach((picture) => picture.dispatchEvent(new Event("language")));
}

/** In index.html, an element's words are its label, or else all its content. */
export function beginWords(translator: Core): void {
  core = translator;
  for (const element of document.querySelectorAll<HTMLElement>("body *")) {
    const english = element.ariaLabel ?? (element.children.length ? "" : element.textContent);
    if (element.translate && english?.trim())
      element.dataset.english = english.trim().replace(/\s+/g, " ");
  }

  setLanguage(recall("language") ?? navigator.language.split("-")[0]);
  byId("tongue").onchange = () => {
    remember("language", byId("tongue").value);
    setLanguage(byId("tongue").value);
  };
}
