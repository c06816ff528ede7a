// The kernels for even and odd generations, which differ only under some B0 rules.
export declare function stepEven(source: usize, target: usize): void;
export declare function stepOdd(source: usize, target: usize): void;
