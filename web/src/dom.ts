// Elements, files and storage. Nothing here parses markup, so users' text stays text.

export type Child = Node | string | false | undefined;

export function byId<Type extends HTMLElement = HTMLInputElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...(children.filter(Boolean) as (Node | string)[]));
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** It can take the focus, so that a keyboard can scroll it. */
export function preformatted(text: string): HTMLElement {
  const LONGEST = 50000;
  return make("pre", { tabIndex: 0 }, text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
}

/** As an image, an SVG can neither run a script nor fetch anything. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** For a file that is chosen by the button, or dropped on the area. */
export function onFile(button: HTMLElement, area: HTMLElement, take: (file: File) => void): void {
  const chooser = make("input", { type: "file" });
  button.onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.length) take(chooser.files[0]);
    chooser.value = "";
  };

  area.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would insert it too
    take(event.dataTransfer.files[0]);
  };
  area.addEventListener("drop", drop, { capture: true });
}

/** Storage may be forbidden or full. The page then works, and only forgets. */
export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`gridpuzzle ${key}`, value);
  } catch {
    return;
  }
}

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`gridpuzzle ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
