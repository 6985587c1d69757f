export * from "./game.js";
export * from "./test.js";
