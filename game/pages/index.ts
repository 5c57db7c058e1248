import '../ui/page.css';
import { createCockpit } from '../play/cockpit.ts';
import { Game } from '../play/game.ts';
import { Windscreen } from '../play/windscreen.ts';
import { NoWebGlError } from '../stage/stage.ts';
import { notice } from '../ui/dialog.ts';

const cockpit = createCockpit();
try {
  new Game(cockpit, new Windscreen(cockpit.world)).start();
} catch (error) {
  if (!(error instanceof NoWebGlError)) throw error;
  cockpit.menus.open({ element: notice('No WebGL', error.message), back: null });
}
