/** The `next` of the rule's sums. */
export declare function callTable(state: u32, sum: i32, isOdd: u32): u32;
