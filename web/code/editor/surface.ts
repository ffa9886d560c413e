// What the two forms of the editor, the text area and CodeMirror, have in common.

export interface Options {
  parent: HTMLElement;
  /** The attributes of the editable element. */
  attributes: Record<string, string>;
  onChange(text: string): void;
  onCheck(): void;
  onLine(line: number): void;
}

/** Lines count from 1, and 0 is none. */
export interface Marks {
  language: string;
  current: number;
  error: number;
}

/** What the text area hands over to CodeMirror. */
export interface Snapshot {
  text: string;
  anchor: number;
  head: number;
  focused: boolean;
  tabIndents: boolean;
}

export interface Surface {
  /** Replaces the text without a call of onChange. Undo brings back the old text, unless that was empty. */
  setText(text: string): void;
  show(marks: Marks): void;
  destroy(): void;
}

export type CreateSurface = (options: Options, snapshot: Snapshot) => Surface;
