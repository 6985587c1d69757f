// A second copy of the game, with no page. It rehearses, and then answers the page's questions in turn.
import { type Game, linkParts, startGame } from "./game.js";

export interface SetUp {
  script: string;
  main: WebAssembly.Module;
  parts: Record<string, WebAssembly.Module>;
}

export interface Question {
  save: string;
  forCompanion: boolean;
}

async function start({ script, main, parts }: SetUp): Promise<Game> {
  const game = await startGame(script, Promise.resolve(main), async (name) => parts[name] as WebAssembly.Module);
  await linkParts(game);
  await game.rehearse();
  return game;
}

async function answer(ready: Promise<Game>, { save, forCompanion }: Question): Promise<Game> {
  const game = await ready;
  postMessage(await game.think(save, forCompanion));
  return game;
}

let ready: Promise<Game> | undefined;

onmessage = ({ data }: MessageEvent<SetUp & Question>) => {
  ready = ready ? answer(ready, data) : start(data);
  // A rejection alone would not reach the page.
  ready.catch(reportError);
};
