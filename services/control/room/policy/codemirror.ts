// Loaded only when an editor is first shown: it is larger than the rest of the page.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface Mark {
  line?: number | undefined;
  severity: 'error' | 'warning';
  message: string;
}

export interface EditorHandle {
  setText: (text: string) => void;
  setMarks: (marks: Mark[]) => void;
  goTo: (line: number) => void;
  destroy: () => void;
}

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: [tags.content, tags.string], color: 'var(--good)' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--muted)' },
]);

export function createEditor(
  parent: HTMLElement,
  label: string,
  on: { change: (text: string) => void; submit: () => void },
): EditorHandle {
  const submit = (): boolean => {
    on.submit();
    return true;
  };
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      drawSelection(),
      yaml(),
      syntaxHighlighting(HIGHLIGHTS),
      keymap.of([
        // Mod is Cmd on a Mac, where the buttons' hint still says Ctrl.
        { key: 'Mod-Enter', run: submit },
        { mac: 'Ctrl-Enter', run: submit },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.isUserEvent('load')))
          on.change(state.doc.toString());
      }),
    ],
  });
  const lineAt = (line: number): { from: number; to: number; text: string } =>
    view.state.doc.line(Math.min(line, view.state.doc.lines));

  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, userEvent: 'load' });
    },
    setMarks(marks) {
      const diagnostics = marks.flatMap(({ line, severity, message }) => {
        if (!line) return [];
        const { to, text } = lineAt(line);
        return [{ from: to - text.trimStart().length, to, severity, message }];
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
