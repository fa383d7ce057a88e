import { startBoard } from "./board.js";
import { element } from "./dom.js";
import { startGame } from "./game.js";
import { startMoves } from "./moves.js";
import { startOverlay } from "./overlay.js";
import { startPicture } from "./picture.js";
import { startPlay } from "./play.js";
import { startSetup } from "./setup.js";
import { startShare } from "./share.js";
import { startSource } from "./source.js";
import { startStatus } from "./status.js";
import { act, restore } from "./store.js";

startBoard();
startGame();
startMoves();
startOverlay();
startPicture();
startPlay();
startSetup();
startShare();
startSource();
startStatus();

act(async () => {
  await restore();
  element("main").classList.add("ready");
});
