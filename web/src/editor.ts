import { indentWithTab } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting, type LanguageSupport } from "@codemirror/language";
import { Compartment, Prec, Transaction, type ChangeDesc } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

function replacesAll(changes: ChangeDesc): boolean {
  let isAnyKept = false;
  changes.iterGaps(() => (isAnyKept = true));
  return !isAnyKept;
}

/** CodeMirror, coloured by style.css. Ctrl+Enter runs what it holds. */
export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();

  constructor(parent: HTMLElement, onChange: (isNewText: boolean) => void, onRun: () => void) {
    const run = () => (onRun(), true);
    this.view = new EditorView({
      parent,
      extensions: [
        basicSetup,
        Prec.high(keymap.of([{ key: "Mod-Enter", run }, indentWithTab])),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        this.syntax.of([]),
        EditorView.contentAttributes.of({ "aria-labelledby": parent.id }),
        EditorView.updateListener.of(
          (update) => update.docChanged && onChange(replacesAll(update.changes)),
        ),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The user can undo it, unless it is the first text. */
  set text(insert: string) {
    this.view.dispatch({
      annotations: Transaction.addToHistory.of(this.view.state.doc.length > 0),
      changes: { from: 0, to: this.view.state.doc.length, insert },
      scrollIntoView: true,
      selection: { anchor: 0 },
    });
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  setSyntax(language: LanguageSupport): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(language) });
  }
}
