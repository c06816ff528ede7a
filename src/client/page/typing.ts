import { findAll } from '../../viewer/dom';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Carries what has been typed, in any form but the one that was sent, over to the panel's new markup. */
export function keepTyping(panel: Element, next: Document, sent?: HTMLFormElement): void {
  for (const field of findAll<TextField>('input[type=text], textarea', panel)) {
    const twin = next.getElementById(field.id) as TextField | null;
    // If the field itself has changed, it is now about another board.
    if (field.form !== sent && twin?.defaultValue === field.defaultValue) twin.value = field.value;
  }
}
