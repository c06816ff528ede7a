// The entry of the script that draws hexagons and triangles.
export {};
