import '../ui/page.css';
import { InputError } from '../../sim/input-error.ts';
import { openDesk } from '../career/desk.ts';
import { profileToken, savedToken } from '../career/token.ts';
import { GarageConnection } from '../garage/connection.ts';
import { GarageVisit } from '../garage/garage-visit.ts';
import { createCockpit } from '../play/cockpit.ts';
import { driverFields } from '../screens/settings-screen.ts';
import { NoWebGlError } from '../stage/stage.ts';
import { createViewport } from '../stage/viewport.ts';
import { button, linkButton } from '../ui/buttons.ts';
import { dialog, notice } from '../ui/dialog.ts';
import { PAINTS, settings } from '../ui/settings.ts';

const cockpit = createCockpit();
const { menus } = cockpit;

/** Friends are known by their names, so a newcomer who was invited gives one first. */
const askName = (): Promise<void> =>
  new Promise((onClose) => {
    // Any colour but the usual one, which the owner is likely to be wearing.
    settings.change({ color: PAINTS[1 + Math.floor(Math.random() * (PAINTS.length - 1))].value });
    const actions = [button('Walk in', () => menus.close(), { kind: 'primary' })];
    const element = dialog({
      title: 'Who is there?',
      kicker: 'You have been invited to a garage',
      body: driverFields(),
      actions,
    });
    menus.open({ element, onClose });
  });

async function walkIn(): Promise<void> {
  const invite = location.pathname.split('/')[2] || undefined;
  const viewport = createViewport(cockpit.world);
  if (invite && !savedToken() && !settings.current.name) await askName();
  const token = await profileToken();
  const connection = new GarageConnection({ token, invite, color: settings.current.color }, location.origin);
  const visit = new GarageVisit(cockpit, viewport, connection, openDesk(cockpit, token, invite));
  // For the console, and for tests of what the page is showing.
  Object.assign(window, { visit });
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    visit.frame(now);
  });
}

walkIn().catch((error) => {
  if (!(error instanceof InputError || error instanceof NoWebGlError)) throw error;
  const again = button('Continue', () => location.reload(), { kind: 'primary' });
  menus.open({
    element: notice('The garage is shut', error.message, again, linkButton('Back to the title', '/')),
    back: null,
  });
});
