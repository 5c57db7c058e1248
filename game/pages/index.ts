import '../ui/page.css';
import { createCockpit } from '../play/cockpit.ts';
import { Game } from '../play/game.ts';
import { Windscreen } from '../play/windscreen.ts';
import { NoWebGlError } from '../stage/stage.ts';
import { notice } from '../ui/dialog.ts';

const cockpit = createCockpit();
const giveUp = (title: string, { message }: Error): void =>
  cockpit.menus.open({ element: notice(title, message), back: null });
try {
  new Game(cockpit, new Windscreen(cockpit.world, (fault) => giveUp('No picture', fault))).start();
} catch (error) {
  if (!(error instanceof NoWebGlError)) throw error;
  giveUp('No WebGL', error);
}
