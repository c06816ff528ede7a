// The kernels for even and odd generations, which differ only under some B0 rules.
export declare function stepEven(west: usize, centre: usize, east: usize, target: usize, bands: u32): void;
export declare function stepOdd(west: usize, centre: usize, east: usize, target: usize, bands: u32): void;
