import { findAll } from '../../viewer/dom';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Each text field as the player left it, on any tab of the panel, by its id. */
const left = new Map<string, TextField>();

/** Carries what has been typed, in any form but the one that was sent, over to the panel's new markup. */
export function keepTyping(panel: Element, next: Document, sent?: HTMLFormElement): void {
  for (const field of findAll<TextField>('input[type=text], textarea', panel)) {
    if (field.form === sent || field.value === field.defaultValue) left.delete(field.id);
    else left.set(field.id, field);
  }
  for (const [id, field] of left) {
    const twin = next.getElementById(id) as TextField | null;
    // If the field itself has changed, it is now about another board.
    if (twin?.defaultValue === field.defaultValue) twin.value = field.value;
  }
}
