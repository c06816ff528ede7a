/** The rule's `next`, given three rows of three states, each with its western cell in the lowest byte. */
export declare function callNext(above: u32, middle: u32, below: u32, phase: u32): u32;
